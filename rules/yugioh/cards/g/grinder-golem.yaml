name: Grinder Golem
limits: [no-normal-summon, own-way-first]
effects:
  - procedure: own
    onto: opponent
    if: {not-done: turn-summon}
    cost: [{forgo: [normal-summon, set-fighter]}, {summon-token: Grinder Token, count: 2, position: attack}]
