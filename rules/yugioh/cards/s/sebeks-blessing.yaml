name: Sebek's Blessing
effects:
  - when: damage-calculated
    if: [{attack: direct}, {turn: you}, {compare: {battle-damage: opponent}, min: 1}]
    do: {gain-life: {battle-damage: opponent}}
