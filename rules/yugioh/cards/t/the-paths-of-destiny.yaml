name: The Paths of Destiny
effects:
  - do: {who: both, toss: 1, and: {gain-life: 2000}, else: {damage: 2000, player: you}}
