name: Seven Tools of the Bandit
nicknames: [seven tools, 7 tools]
effects:
  - answers: {kind: trap, card-activation: true}
    cost: {pay-life: 1000}
    do: {negate-activation: true, and: {destroy: answered}}
