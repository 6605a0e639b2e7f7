name: Gravekeeper's Spear Soldier
effects:
  - continuous: {piercing: true}
