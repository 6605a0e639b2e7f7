name: Snake Fang
effects:
  - target: {kind: monster, face: up}
    do: {apply: {to: {of: target, face: up}, gain: {def: -500}, until: turn}}
