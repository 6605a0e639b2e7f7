name: Charm of Shabti
effects:
  - quick: true
    from: hand
    counts-as: monster-stats
    cost: {discard: self}
    do: {apply: {to: {side: you, archetype: Gravekeeper's}, immune: {against: destruction, cause: battle}, until: turn}}
errata:
  - from: unknown
    erratum: It cannot be used in the damage step.
    revise: {1: {counts-as: null}}
