name: Amazoness Swords Woman
effects:
  - continuous: {instead: {of: damage, cause: battle, reflected: true}}
