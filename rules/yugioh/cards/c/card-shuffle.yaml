name: Card Shuffle
effects:
  - from: spells
    limit: turn
    cost: {pay-life: 300}
    one-of: [{name: yours, do: {shuffle: you}}, {name: theirs, do: {shuffle: opponent}}]
  - {name: play}
