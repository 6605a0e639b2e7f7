name: A Major Upset
effects:
  - cost: {tribute: {position: attack, level: {max: 2}}}
    do: {to-hand: {kind: monster, level: {min: 7}, summoned: special, count: all}}
