name: Royal Decree
nicknames: decree
effects:
  - continuous:
      - {to: {kind: trap, except: self}, negated: true}
      - silence: {kind: trap, from: field, other: true}
