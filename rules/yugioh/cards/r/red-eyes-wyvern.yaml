name: Red-Eyes Wyvern
effects:
  - when: {end-phase: you}
    from: graveyard
    optional: true
    if: {not-done: turn-summon}
    cost: [{forgo: [normal-summon, set-fighter]}, {banish: self}]
    target: {from: graveyard, kind: monster, archetype: Red-Eyes}
    do: {special-summon: target}
