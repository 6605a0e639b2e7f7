name: Trap Reactor ・Y FI
effects:
  - limit: turn
    answers: {kind: trap, card-activation: true, by: opponent}
    do: {destroy: answered, and: {damage: 800}}
