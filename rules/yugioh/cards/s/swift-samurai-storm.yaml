name: Swift Samurai Storm!
effects:
  - automatic: true
    from: field
    when: {battle-ends: {archetype: Six Samurai, yours: true}}
    do:
      apply: {to: {side: you, kind: monster, archetype: Six Samurai, not: {noted-here: roused}, count: all}, gain: {atk: 300}, note: roused, until: turn}
