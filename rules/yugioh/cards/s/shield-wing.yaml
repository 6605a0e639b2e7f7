name: Shield Wing
effects:
  - continuous: {instead: {of: destruction, cause: battle, per-turn: 2}}
