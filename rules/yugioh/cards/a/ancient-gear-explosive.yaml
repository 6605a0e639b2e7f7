name: Ancient Gear Explosive
effects:
  - target: {side: you, kind: monster, archetype: Ancient Gear}
    do: {destroy: {of: target, face: up}, as: lost, and: {damage: {atk: lost, value: printed, half: true}}}
errata:
  - from: unknown
    erratum: The target need not stay face-up.
    revise: {1: {do: {destroy: target, as: lost, and: {damage: {atk: lost, value: printed, half: true}}}}}
