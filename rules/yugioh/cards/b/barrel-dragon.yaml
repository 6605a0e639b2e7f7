name: Barrel Dragon
effects:
  - limit: turn
    target: {side: opponent, kind: monster}
    do: [{toss: 3, as: heads}, {destroy: target, if: {compare: heads, min: 2}}]
