name: Cup of Ace
effects:
  - if: [{compare: {count: {from: deck}}, min: 2}, {compare: {count: {from: deck, side: opponent}}, min: 2}]
    do: {toss: 1, and: {draw: 2}, else: {draw: 2, player: opponent}}
