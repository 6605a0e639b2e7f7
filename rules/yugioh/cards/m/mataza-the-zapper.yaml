name: Mataza the Zapper
effects:
  - continuous: [{attacks: 2}, {immune: {against: control-change}}]
