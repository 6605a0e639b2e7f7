name: Pride of the Weak
effects:
  - when: {destroys-by-battle: {level: {max: 2}}, player: you, to: graveyard}
    from: spells
    if: {none: {from: hand}}
    do: {draw: 2}
