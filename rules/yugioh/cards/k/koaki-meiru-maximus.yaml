name: Koa'ki Meiru Maximus
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {banish: {from: hand, name: Iron Core of Koa'ki Meiru}}}
  - when: {end-phase: you}
    automatic: true
    always: true
    do: {upkeep: {send: {from: hand, any: [{name: Iron Core of Koa'ki Meiru}, {kind: monster, archetype: Koa'ki Meiru}]}}}
  - {limit: turn, target: {side: opponent}, do: {destroy: target}}
