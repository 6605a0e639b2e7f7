name: Heavy Storm
nicknames: [heavy, storm]
effects:
  - do: {destroy: {kind: [spell, trap], except: self, count: all}}
