name: Gemini Imps
effects:
  - from: hand
    answers: [&certain {by: opponent, would: {discard: you}}, {by: opponent, could: choose, would: {discard: you, maybe: true}}]
    if: {not: {during: damage-step}}
    cost: {send: self}
    do: {negate-activation: true, and: {destroy: answered, then: &draw {draw: 1, required: true}}}
errata:
  - from: unknown
    erratum: It needs a discard that is certain, may be used in the damage step, and draws even if it destroys nothing.
    revise: {1: {answers: *certain, if: null, do: {negate-activation: true, and: {destroy: answered}, then: *draw}}}
