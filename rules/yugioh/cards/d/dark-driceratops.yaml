name: Dark Driceratops
effects:
  - continuous: {piercing: true}
