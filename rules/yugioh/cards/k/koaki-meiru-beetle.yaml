name: Koa'ki Meiru Beetle
effects:
  - when: {end-phase: you}
    automatic: true
    always: true
    do: {upkeep: [{send: {from: hand, name: Iron Core of Koa'ki Meiru}}, {reveal: {race: Insect}}]}
  - when: {summoned: {attribute: [LIGHT, DARK], position: attack}, how: special}
    do: {change-position: {of: subject, position: attack}, to: defense}
