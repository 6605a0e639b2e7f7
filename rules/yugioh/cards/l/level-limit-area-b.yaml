name: Level Limit - Area B
effects:
  - continuous: {to: {kind: monster, level: {min: 4}}, kept-in: defense}
