name: Master Monk
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {tribute: {name: Monk Fighter}}}
  - continuous: {attacks: 2}
