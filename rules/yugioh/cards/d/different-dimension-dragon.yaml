name: Different Dimension Dragon
note: Raigeki and the like are wrongly allowed when it is the only monster that they could destroy. They do nothing.
effects:
  - continuous:
      immune:
        - {against: destruction, cause: effect, by-card: {kind: [spell, trap], not: {targets: self}, card: {not: {attached-to: self}}}}
        - {against: destruction, cause: battle, other: {atk: {max: 1900}}}
