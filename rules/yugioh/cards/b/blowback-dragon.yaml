name: Blowback Dragon
effects:
  - limit: turn
    target: {side: opponent}
    do: [{toss: 3, as: heads}, {destroy: target, if: {compare: heads, min: 2}}]
