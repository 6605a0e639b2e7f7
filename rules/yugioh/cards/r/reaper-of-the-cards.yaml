name: Reaper of the Cards
effects:
  - when: {flipped: self}
    target: {from: field, any: [{kind: trap, face: up}, {kind: [spell, trap], face: down}]}
    do: [{reveal: {of: target, face: down}}, {destroy: {of: target, kind: trap}}]
