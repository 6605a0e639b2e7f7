name: Malfunction
effects:
  - answers: {kind: trap, card-activation: true}
    cost: {pay-life: 500}
    do: {negate-activation: true, and: {who: {controller: answered}, set-card: answered}}
