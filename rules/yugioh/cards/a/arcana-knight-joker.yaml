name: Arcana Knight Joker
fusion: [{name: Queen's Knight}, {name: Jack's Knight}, {name: King's Knight}]
no-substitutes: true
effects:
  - limit: turn
    counts-as: monster-negation
    do: negate-effect
    one-of:
      - {name: monster, answers: {kind: monster, targets: self}, cost: {discard: {kind: monster}}}
      - {name: spell, answers: {kind: spell, card-activation: true, targets: self}, cost: {discard: {kind: spell}}}
      - {name: trap, answers: {kind: trap, card-activation: true, targets: self}, cost: {discard: {kind: trap}}}
errata:
  - from: unknown
    erratum: It cannot be used in the damage step.
    revise: {1: {counts-as: null}}
