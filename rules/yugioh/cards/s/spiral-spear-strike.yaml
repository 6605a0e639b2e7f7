name: Spiral Spear Strike
effects:
  - continuous: {to: {side: you, kind: monster, name: [Gaia The Fierce Knight, Swift Gaia the Fierce Knight, Gaia the Dragon Champion]}, piercing: true}
  - when: {deals-battle-damage: {name: Gaia the Dragon Champion}, player: you}
    from: spells
    turn: you
    if: {exists: {of: attack-target, position: defense}}
    do: {draw: 2, then: {discard: {count: 1}}}
