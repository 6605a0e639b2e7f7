name: Lifeforce Harmonizer
effects:
  - answers: {by: opponent, would: {damage: both}, not: {card: {name: Wave-Motion Cannon}}}
    from: hand
    cost: {discard: self}
    do: {negate-activation: true, and: {destroy: answered}}
