name: Tremendous Fire
effects:
  - do: [{damage: 1000, and: {damage: 500, player: you}}]
