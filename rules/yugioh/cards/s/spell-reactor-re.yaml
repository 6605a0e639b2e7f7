name: Spell Reactor ・RE
effects:
  - limit: turn
    answers: {kind: spell, card-activation: true, by: opponent}
    do: {destroy: answered, and: {damage: 800}}
errata:
  - until: 2010-08-31
    erratum: It may be used in the damage step.
    revise: {1: {counts-as: monster-negation}}
