name: Darkness Destroyer
limits: no-special-summon
effects:
  - continuous: {attacks: 2, piercing: true}
