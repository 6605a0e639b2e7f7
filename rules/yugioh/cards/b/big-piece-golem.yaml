name: Big Piece Golem
effects:
  - from: hand
    if: [{none: {side: you, kind: monster}}, {exists: {side: opponent, kind: monster}}]
    continuous: {tributes: {count: 0}}
