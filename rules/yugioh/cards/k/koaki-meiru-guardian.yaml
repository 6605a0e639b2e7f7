name: Koa'ki Meiru Guardian
effects:
  - when: {end-phase: you}
    automatic: true
    always: true
    do: {upkeep: [{send: {from: hand, name: Iron Core of Koa'ki Meiru}}, {reveal: {race: Rock}}]}
  - {answers: {kind: monster}, cost: {tribute: self}, do: {negate-activation: true, and: {destroy: answered}}}
