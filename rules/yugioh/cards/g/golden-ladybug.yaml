name: Golden Ladybug
effects:
  - when: {standby-phase: you}
    from: hand
    optional: true
    cost: [{reveal: self}, {apply: {revealed: true, until: turn}}]
    do: {gain-life: 500}
