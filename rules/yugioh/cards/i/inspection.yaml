name: Inspection
effects:
  - when: {standby-phase: opponent}
    from: spells
    optional: true
    repeatable: true
    cost: {pay-life: 500}
    do: {look: {from: hand, side: opponent, random: true, count: 1}}
