name: Different Dimension Dragon
known-wrong: Raigeki and the like may be activated to no effect here when it is all that they could destroy, though its ruling forbids that.
effects:
  - continuous:
      immune:
        - {against: destruction, cause: effect, by-card: {kind: [spell, trap], not: {targets: self}, card: {not: {attached-to: self}}}}
        - {against: destruction, cause: battle, other: {atk: {max: 1900}}}
