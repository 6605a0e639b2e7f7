name: Prime Material Falcon
effects:
  - answers: {kind: monster, would: {destroy: {from: field, kind: [spell, trap]}}}
    cost: {send: {from: hand}}
    do: {negate-activation: true, and: {destroy: answered}}
