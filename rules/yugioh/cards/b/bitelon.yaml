name: Bitelon
effects:
  - continuous: {piercing: true}
