name: Painful Choice
effects:
  - do:
      reveal: {from: deck, count: 5}
      as: shown
      and: [{to-hand: {of: shown, count: 1, chooser: opponent}}, {send: {of: shown, from: deck}}]
