name: Gryphon's Feather Duster
effects:
  - do: {destroy: {side: you, kind: [spell, trap], except: self, count: all}, as: lost, and: {gain-life: {count: lost, times: 500}}}
