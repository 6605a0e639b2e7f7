name: Herald of Orange Light
nicknames: [herald, orange light, orange herald]
effects:
  - answers: {kind: monster, by: opponent}
    from: hand
    cost: [{send: self}, {send: {from: hand, race: Fairy}}]
    do: {negate-activation: true, and: {destroy: answered}}
