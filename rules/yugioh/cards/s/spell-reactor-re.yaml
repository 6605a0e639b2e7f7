name: Spell Reactor ・RE
effects:
  - limit: turn
    answers: {kind: spell, card-activation: true, by: opponent}
    counts-as: monster-negation
    do: {destroy: answered, and: {damage: 800}}
errata:
  - from: unknown
    erratum: It cannot be used in the damage step.
    revise: {1: {counts-as: null}}
