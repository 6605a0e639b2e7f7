name: Reckless Greed
nicknames: reckless
effects:
  - do: [{draw: 2}, {skip: draw, count: 2}]
