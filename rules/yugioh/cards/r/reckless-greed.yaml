name: Reckless Greed
nicknames: reckless
effects:
  - do: [{draw: 2}, {apply: {player: you, cannot: draw-for-turn, until: {end-of: skipped-draw, turn: you, count: 2}}}]
