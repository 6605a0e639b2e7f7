name: Lava Golem
limits: [no-normal-summon, own-way-first]
effects:
  - procedure: own
    onto: opponent
    if: {not-done: turn-summon}
    cost: [{forgo: [normal-summon, set-fighter]}, {tribute: {side: opponent, count: 2}}]
  - {when: {standby-phase: you}, do: {damage: 1000, player: you}}
