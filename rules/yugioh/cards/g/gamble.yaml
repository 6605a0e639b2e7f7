name: Gamble
effects:
  - if: [{compare: {count: {from: hand, side: opponent}}, min: 6}, {compare: {count: {from: hand}}, max: 2}]
    do:
      toss: true
      and: {draw: {number: 5, minus: {count: {from: hand}}, at-least: 0}}
      else: {skip: turn}
