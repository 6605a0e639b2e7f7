name: Phantom Beast Wild-Horn
effects:
  - continuous: {piercing: true}
