name: Recycle
effects:
  - when: {standby-phase: you}
    from: spells
    optional: true
    repeatable: true
    cost: {pay-life: 300}
    target: {from: graveyard, kind: [spell, trap]}
    do: {to-deck: target, place: bottom}
