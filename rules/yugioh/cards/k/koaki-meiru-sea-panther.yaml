name: Koa'ki Meiru Sea Panther
effects:
  - when: {end-phase: you}
    automatic: true
    always: true
    do: {upkeep: [{send: {from: hand, name: Iron Core of Koa'ki Meiru}}, {reveal: {attribute: WATER}}]}
  - limit: turn
    cost: {send: {from: hand, name: Iron Core of Koa'ki Meiru}}
    target: {from: graveyard, kind: spell}
    do: {to-deck: target, place: top}
