name: Ancient Gear Explosive
effects:
  - target: {side: you, kind: monster, archetype: Ancient Gear}
    do: {destroy: {of: target, face: up}, as: lost, and: {damage: {atk: lost, value: printed, half: true}}}
