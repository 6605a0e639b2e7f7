name: Metal Detector
effects:
  - answers: {kind: trap, card-activation: true, card: {subtype: continuous}}
    do:
      - apply: {to: {kind: trap, subtype: continuous}, negated: true, until: turn}
      - apply: {silence: {kind: trap, from: field, card: {subtype: continuous}}, until: turn}
