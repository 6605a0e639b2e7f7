name: Fragrance Storm
effects:
  - target: {kind: monster, race: Plant}
    do:
      destroy: {of: target, race: Plant}
      and: {draw: 1, required: true, as: drawn, then: {reveal: {of: drawn, race: Plant}, optional: true, and: {draw: 1}}}
