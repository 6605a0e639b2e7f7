name: Blue-Eyes Toon Dragon
limits: [no-normal-summon, own-way-first]
effects:
  - {use: first-toon, cost: {tribute: {count: 2}}}
