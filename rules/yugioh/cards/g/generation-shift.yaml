name: Generation Shift
effects:
  - target: {side: you, kind: monster, face: up}
    do: {destroy: {of: target, face: up}, then: {to-hand: {from: deck, same: {name: target}, printed: true}}}
