name: Shining Silver Force
effects:
  - answers:
      - {by: opponent, kind: trap, card-activation: true, would: {damage: you}}
      - {by: opponent, kind: trap, card-activation: true, would: {damage: opponent}}
    do: {negate-activation: true, and: [{destroy: answered}, {destroy: {side: opponent, kind: [spell, trap], face: up, count: all}}]}
