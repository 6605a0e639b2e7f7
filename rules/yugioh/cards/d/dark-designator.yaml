name: Dark Designator
effects:
  - if: {exists: {from: deck, side: opponent}}
    cost: {declare: name, kind: monster, as: guess}
    do: {who: opponent, to-hand: {from: deck, name: guess}, required: false}
