name: Sebek's Blessing
effects:
  - when: {deals-battle-damage: {yours: true}}
    if: [{attack: direct}, {turn: you}]
    do: {gain-life: {battle-damage: opponent}}
