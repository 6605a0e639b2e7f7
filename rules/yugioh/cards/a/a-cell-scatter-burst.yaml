name: '"A" Cell Scatter Burst'
effects:
  - if: {exists: {side: opponent, kind: monster, face: up}}
    target: {side: you, kind: monster, archetype: Alien}
    do:
      destroy: {of: target, face: up}
      and: {add-counter: A, among: {side: opponent, kind: monster, face: up}, count: {level: target, value: last}}
