name: Koa'ki Meiru Doom
effects:
  - when: {end-phase: you}
    automatic: true
    always: true
    do: {upkeep: [{send: {from: hand, name: Iron Core of Koa'ki Meiru}}, {reveal: {race: Fiend}}]}
  - if: {during: [main, main2]}
    continuous: {silence: {kind: monster, card: {attribute: [LIGHT, DARK]}}}
