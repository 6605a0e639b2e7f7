name: Dust Tornado
nicknames: dust
effects:
  - target: {side: opponent, kind: [spell, trap]}
    do: {destroy: target, then: {set-card: {kind: [spell, trap]}, optional: true}}
