name: Amazoness Fighter
effects:
  - continuous: {instead: {of: damage, cause: battle}}
