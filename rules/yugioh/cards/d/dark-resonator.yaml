name: Dark Resonator
effects:
  - continuous: {instead: {of: destruction, cause: battle, per-turn: 1}}
