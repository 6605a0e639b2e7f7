name: Herald of Purple Light
effects:
  - answers: {by: opponent, kind: trap, card-activation: true}
    from: hand
    cost: [{send: self}, {send: {from: hand, race: Fairy, except: self}}]
    do: {negate-activation: true, and: {destroy: answered}}
