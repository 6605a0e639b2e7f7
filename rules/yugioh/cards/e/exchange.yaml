name: Exchange
effects:
  - if: [{exists: {from: hand, except: self}}, {exists: {from: hand, side: opponent}}]
    do:
      - reveal: {from: hand, side: both, count: all}
      - {pick: {from: hand, side: opponent}, as: taken}
      - {pick: {from: hand, side: you, chooser: opponent}, as: given}
      - {to-hand: taken, player: you, if: {exists: given}, and: {to-hand: given, player: opponent}}
