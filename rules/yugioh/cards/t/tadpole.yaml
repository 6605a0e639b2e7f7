name: T.A.D.P.O.L.E.
effects:
  - when: {destroyed-by-battle: self, player: you}
    from: graveyard
    optional: true
    do: {to-hand: {from: deck, name: T.A.D.P.O.L.E., count: {min: 1}}}
