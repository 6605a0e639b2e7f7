name: Shield Spear
effects:
  - target: {kind: monster, face: up}
    do: {apply: {to: {of: target, face: up}, gain: {atk: 400, def: 400}, until: turn}}
