name: Giant Trunade
nicknames: trunade
effects:
  - do: {to-hand: {kind: [spell, trap], except: self, count: all}}
