name: Gatling Dragon
fusion: [{name: Barrel Dragon}, {name: Blowback Dragon}]
effects:
  - limit: turn
    do: {toss: 3, as: heads, and: {destroy: {kind: monster, count: {number: heads, at-most: {count: {kind: monster}}}}}}
