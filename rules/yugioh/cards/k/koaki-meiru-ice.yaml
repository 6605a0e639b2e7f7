name: Koa'ki Meiru Ice
effects:
  - when: {end-phase: you}
    automatic: true
    always: true
    do: {upkeep: [{send: {from: hand, name: Iron Core of Koa'ki Meiru}}, {reveal: {kind: spell, subtype: continuous}}]}
  - {cost: {send: {from: hand}}, target: {kind: monster, summoned: special}, do: {destroy: target}}
