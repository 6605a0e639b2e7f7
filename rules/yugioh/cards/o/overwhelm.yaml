name: Overwhelm
effects:
  - answers: [{kind: trap, card-activation: true}, {kind: monster}]
    if: {exists: {side: you, kind: monster, level: {min: 7}, summoned: tribute}}
    do: {negate-activation: true, and: {destroy: answered}}
