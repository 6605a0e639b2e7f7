name: Toon Summoned Skull
limits: [no-normal-summon, own-way-first]
effects:
  - {use: first-toon, cost: {tribute: {count: 1}}}
