name: 'A-Team: Trap Disposal Unit'
effects:
  - answers: {by: opponent, kind: trap, card-activation: true}
    cost: {tribute: self}
    do: {negate-activation: true, and: {destroy: answered}}
