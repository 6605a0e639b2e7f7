name: Damage Condenser
effects:
  - when: {takes-battle-damage: you}
    cost: {discard: {count: 1}}
    do: {special-summon: {from: deck, atk: {max: that-much}}, position: attack}
