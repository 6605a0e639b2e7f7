name: Elemental HERO Wildheart
effects:
  - continuous: {immune: {against: effects, by-card: {kind: trap}}}
