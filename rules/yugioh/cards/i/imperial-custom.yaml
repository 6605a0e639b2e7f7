name: Imperial Custom
effects:
  - continuous:
      to: {kind: trap, subtype: continuous, face: up, not: {name: Imperial Custom}}
      immune: {against: destruction, cause: [battle, effect]}
  - use: unique
