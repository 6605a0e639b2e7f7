name: Gadget Driver
effects:
  - quick: true
    from: hand
    cost: {send: self}
    target: {side: you, kind: monster, archetype: Morphtronic, count: {min: 1}}
    do: {change-position: {of: target, face: up}}
