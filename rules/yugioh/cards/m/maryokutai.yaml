name: Maryokutai
effects:
  - answers: {kind: spell, card-activation: true, by: opponent}
    turn: opponent
    cost: {tribute: self}
    do: {negate-activation: true, and: {destroy: answered}}
