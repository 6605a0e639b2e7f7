name: Micro Ray
effects:
  - target: {kind: monster, face: up}
    do: {apply: {to: {of: target, face: up}, fix: {def: 0}, until: turn}}
