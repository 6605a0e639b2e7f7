name: Pot of Generosity
effects:
  - do: {to-deck: {from: hand, except: self, count: 2}}
