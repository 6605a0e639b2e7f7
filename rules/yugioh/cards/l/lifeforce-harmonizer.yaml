name: Lifeforce Harmonizer
effects:
  - answers: [{by: opponent, would: {damage: you}}, {by: opponent, would: {damage: opponent}}]
    from: hand
    cost: {discard: self}
    do: {negate-activation: true, and: {destroy: answered}}
