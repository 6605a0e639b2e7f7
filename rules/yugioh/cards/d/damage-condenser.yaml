name: Damage Condenser
effects:
  - when: damage-calculated
    if: {compare: {battle-damage: you}, min: 1}
    cost: {discard: {count: 1}}
    do: {special-summon: {from: deck, atk: {max: {battle-damage: you}}}, position: attack}
