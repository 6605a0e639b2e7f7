name: Level Limit - Area A
effects:
  - continuous: {to: {kind: monster, level: {max: 3}}, kept-in: attack}
