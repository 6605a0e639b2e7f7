name: Damage Polarizer
effects:
  - answers: [{would: {damage: you}}, {would: {damage: opponent}}]
    do: {negate-activation: true, and: {draw: 1, player: both, required: true}}
