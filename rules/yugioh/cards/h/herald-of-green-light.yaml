name: Herald of Green Light
effects:
  - answers: {by: opponent, kind: spell, card-activation: true}
    from: hand
    cost: [{send: self}, {send: {from: hand, race: Fairy, except: self}}]
    do: {negate-activation: true, and: {destroy: answered}}
