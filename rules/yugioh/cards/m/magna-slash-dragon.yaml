name: Magna-Slash Dragon
effects:
  - cost: {send: {side: you, kind: spell, subtype: continuous, face: up}}
    target: {side: opponent, kind: [spell, trap]}
    do: {destroy: target}
