name: Twinheaded Beast
effects:
  - continuous: {attacks: 2}
