name: Hard-sellin' Zombie
effects:
  - from: field
    when: {takes-battle-damage: opponent}
    if: {exists: your-battler}
    target: {from: graveyard, side: opponent}
    do: {to-deck: target, place: bottom}
