name: Mystic Probe
effects:
  - answers: {kind: spell, card-activation: true, card: {subtype: continuous}}
    do:
      - apply: {to: {kind: spell, subtype: continuous}, negated: true, until: turn}
      - apply: {silence: {kind: spell, from: field, card: {subtype: continuous}}, until: turn}
