name: Hero Heart
effects:
  - target: {side: you, kind: monster, archetype: Elemental HERO}
    do: {apply: {to: {of: target, face: up}, fix: {atk: {atk: target, half: true}}, attacks: 2, until: turn}}
