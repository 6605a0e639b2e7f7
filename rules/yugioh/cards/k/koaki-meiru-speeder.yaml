name: Koa'ki Meiru Speeder
effects:
  - when: {end-phase: you}
    automatic: true
    always: true
    do: {upkeep: [{send: {from: hand, name: Iron Core of Koa'ki Meiru}}, {reveal: {race: Machine}}]}
  - when: {drawn: {name: Iron Core of Koa'ki Meiru, hidden: true}, player: you}
    during: draw
    optional: true
    cost: {reveal: {of: subject, count: 1}}
    do: {draw: 1}
errata:
  - from: unknown
    erratum: It must still be face-up to draw.
    revise: {2: {do: {draw: 1, if: {is: {face: up}}, required: true}}}
