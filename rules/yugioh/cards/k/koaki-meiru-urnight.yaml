name: Koa'ki Meiru Urnight
effects:
  - when: {end-phase: you}
    automatic: true
    always: true
    do: {upkeep: [{send: {from: hand, name: Iron Core of Koa'ki Meiru}}, {reveal: {race: Beast-Warrior}}]}
  - limit: turn
    cost: {reveal: {name: Iron Core of Koa'ki Meiru}}
    do: {special-summon: {from: deck, archetype: Koa'ki Meiru, level: {max: 4}, not: {name: Koa'ki Meiru Urnight}}}
