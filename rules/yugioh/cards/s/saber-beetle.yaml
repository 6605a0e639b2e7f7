name: Saber Beetle
effects:
  - continuous: {piercing: true}
