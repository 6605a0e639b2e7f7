name: Koa'ki Meiru Gravirose
effects:
  - when: {end-phase: you}
    automatic: true
    always: true
    do: {upkeep: [{send: {from: hand, name: Iron Core of Koa'ki Meiru}}, {reveal: {race: Plant}}]}
  - {when: {standby-phase: you}, optional: true, do: {send: {from: deck, level: {max: 3}}}}
