name: Counter Counter
effects:
  - answers: {card-activation: true, card: {subtype: counter}}
    do: {negate-activation: true, and: {destroy: answered}}
