name: Hard-sellin' Goblin
effects:
  - from: field
    when: {takes-battle-damage: opponent}
    if: {exists: your-battler}
    target: {side: opponent, from: spells, not: {subtype: field, hidden: true}}
    do: {to-hand: target}
