name: Mad Sword Beast
effects:
  - continuous: {piercing: true}
