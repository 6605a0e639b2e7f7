name: Hayabusa Knight
nicknames: hayabusa
effects:
  - continuous: {attacks: 2}
