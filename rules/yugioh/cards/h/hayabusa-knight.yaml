name: Hayabusa Knight
effects:
  - continuous: {attacks: 2}
