name: Gravekeeper's Watcher
effects:
  - from: hand
    answers: {by: opponent, would: {discard: opponent}}
    if: {not: {during: damage-step}}
    cost: {send: self}
    do: {negate-activation: true, and: {destroy: answered}}
errata:
  - from: unknown
    erratum: It is enough that the effect might make its player discard, and it may be used in the damage step.
    revise: {1: {answers: {by: opponent, would: {discard: opponent, maybe: true}}, if: null}}
