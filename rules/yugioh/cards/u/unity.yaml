name: Unity
effects:
  - target: {side: you, kind: monster, face: up}
    do: {apply: {to: {of: target, face: up}, fix: {def: {def: {side: you, kind: monster, face: up}, value: original}}, until: turn}}
