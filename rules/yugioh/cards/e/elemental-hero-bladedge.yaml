name: Elemental HERO Bladedge
effects:
  - continuous: {piercing: true}
