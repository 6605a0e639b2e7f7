name: Lifeforce Harmonizer
effects:
  - answers:
      - &burn {by: opponent, would: {damage: you}, not: {card: {name: Wave-Motion Cannon}}}
      - {<<: *burn, would: {damage: opponent}}
    from: hand
    cost: {discard: self}
    do: {negate-activation: true, and: {destroy: answered}}
