name: Submarine Frog
effects:
  - continuous: {piercing: true}
