name: Royal Surrender
effects:
  - answers: {kind: trap, card: {subtype: continuous}, card-activation: true, by: opponent}
    do: {negate-activation: true, and: {destroy: answered}}
