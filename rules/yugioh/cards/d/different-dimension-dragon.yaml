name: Different Dimension Dragon
effects:
  - continuous:
      immune:
        - against: destruction
          cause: effect
          by-card: &untargeted {kind: [spell, trap], not: {targets: self}, card: {not: {attached-to: self}}}
          outright: true
        - &weak {against: destruction, cause: battle, other: {atk: {max: 1900}}}
errata:
  - from: unknown
    erratum: An effect that could destroy nothing else may still be activated.
    revise: {1: {continuous: {immune: [{against: destruction, cause: effect, by-card: *untargeted}, *weak]}}}
