name: Different Dimension Dragon
effects:
  - continuous:
      immune:
        - {against: destruction, cause: effect, by-card: {kind: [spell, trap], not: {targets: self}, card: {not: {attached-to: self}}}}
        - {against: destruction, cause: battle, other: {atk: {max: 1900}}}
