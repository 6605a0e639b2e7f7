name: Beelze Frog
effects:
  - continuous: {gain: {atk: {count: {from: graveyard, name: T.A.D.P.O.L.E.}, times: 300}}}
