name: Fortress Warrior
effects:
  - continuous: {instead: {of: damage, cause: battle}}
  - continuous: {instead: {of: destruction, cause: battle, per-turn: 1}}
