name: Volcanic Queen
limits: [no-normal-summon, own-way-first]
effects:
  - procedure: own
    onto: opponent
    if: {not-done: turn-summon}
    cost: [{forgo: [normal-summon, set-fighter]}, {tribute: {side: opponent, count: 1}}]
  - {name: damage, limit: turn, cost: {send: {side: you, except: self}}, do: {damage: 1000}}
  - {name: feed, when: {end-phase: you}, do: {tribute: {except: self}, optional: true, else: {damage: 1000, player: you}}}
