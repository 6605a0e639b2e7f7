name: Gemini Imps
effects:
  - from: hand
    answers: {by: opponent, would: {discard: you}}
    cost: {send: self}
    do: {negate-activation: true, and: {destroy: answered}, then: {draw: 1, required: true}}
