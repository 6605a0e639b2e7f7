name: Blindly Loyal Goblin
effects:
  - continuous: {immune: {against: control-change}}
