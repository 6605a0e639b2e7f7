name: Dark Bribe
nicknames: bribe
effects:
  - answers: {card-activation: true, by: opponent}
    do: [{negate-activation: true, and: {destroy: answered}}, {draw: 1, player: opponent}]
