name: Monk Fighter
effects:
  - continuous: {instead: {of: damage, cause: battle}}
