name: The Tricky
effects:
  - {procedure: own, cost: {discard: {except: self}}}
