name: Infinite Dismissal
effects:
  - name: dismiss
    when: end-phase
    from: field
    do: {destroy: {kind: monster, level: {max: 3}, past: {summoned: any, how: [normal, flip], within: [turn, face-up]}, count: all}}
