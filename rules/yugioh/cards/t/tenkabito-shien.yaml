name: Tenkabito Shien
effects:
  - continuous: {immune: {against: effects, by-card: {kind: trap}}}
