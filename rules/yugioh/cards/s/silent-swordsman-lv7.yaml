name: Silent Swordsman LV7
limits: no-normal-summon
summoned-only: {by: {name: Silent Swordsman LV5}}
effects:
  - continuous: [{to: {kind: spell}, negated: true}, {silence: {kind: spell, from: field}}]
