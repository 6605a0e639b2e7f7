name: Magical Merchant
effects:
  - when: {flipped: self}
    do:
      reveal: {until: {kind: [spell, trap]}}
      as: dug
      and: [{to-hand: {of: dug, kind: [spell, trap]}}, {send: {of: dug, from: deck}}]
