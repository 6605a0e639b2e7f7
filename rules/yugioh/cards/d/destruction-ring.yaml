name: Destruction Ring
effects:
  - target: {side: you, kind: monster, face: up}
    do: {destroy: {of: target, face: up}, and: {damage: 1000, player: both}}
