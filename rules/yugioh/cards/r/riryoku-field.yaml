name: Riryoku Field
effects:
  - answers: {kind: spell, card-activation: true, target-count: 1, targets: {from: monsters, kind: monster}}
    do: {negate-activation: true, and: {destroy: answered}}
