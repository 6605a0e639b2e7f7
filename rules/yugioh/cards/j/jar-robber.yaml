name: Jar Robber
effects:
  - answers: {card-activation: true, card: {name: Pot of Greed}}
    do: {negate-effect: true, and: {draw: 1, required: true}}
