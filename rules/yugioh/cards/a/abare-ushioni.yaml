name: Abare Ushioni
effects:
  - {limit: turn, do: {toss: true, and: {damage: 1000}, else: {damage: 1000, player: you}}}
