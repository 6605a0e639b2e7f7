name: Trap Master
effects:
  - when: {flipped: self}
    target: {any: [{face: down, kind: [spell, trap]}, {kind: trap}]}
    do: [{reveal: {of: target, face: down}}, {destroy: {of: target, kind: trap}}]
