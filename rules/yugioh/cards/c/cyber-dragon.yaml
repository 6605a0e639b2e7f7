name: Cyber Dragon
nicknames: [cydra, cyber d]
effects:
  - {procedure: own, if: [{none: {side: you, kind: monster}}, {exists: {side: opponent, kind: monster}}]}
