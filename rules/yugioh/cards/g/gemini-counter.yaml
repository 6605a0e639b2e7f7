name: Gemini Counter
effects:
  - answers: {by: opponent, kind: spell, card-activation: true}
    target: {side: you, kind: monster, subtype: gemini, face: up}
    do: {change-position: {of: target, face: up}, to: set, and: {negate-activation: true, and: {destroy: answered}}}
