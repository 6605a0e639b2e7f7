name: Vanity's Call
effects:
  - if: {compare: link-number, min: 4}
    cost: {pay-life: half}
    do:
      negate-activation: [{other: true, card-activation: true}, {other: true, kind: monster}]
      as: stopped
      and: {destroy: stopped}
errata:
  - from: unknown
    erratum: It also negates the effect of a spell or trap that is already face-up.
    revise: {1: {do: {negate-activation: {other: true}, as: stopped, and: {destroy: stopped}}}}
