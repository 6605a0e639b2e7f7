name: Koa'ki Meiru Rooklord
effects:
  - when: {end-phase: you}
    automatic: true
    always: true
    do: {upkeep: [{send: {from: hand, name: Iron Core of Koa'ki Meiru}}, {reveal: {race: Warrior}}]}
  - {from: hand, always: true, continuous: {tributes: {count: 1, each: {archetype: Koa'ki Meiru}}}}
  - when: {summoned: self, how: normal}
    optional: true
    cost: {banish: {from: graveyard, archetype: Koa'ki Meiru}}
    target: {side: opponent, count: {max: 2}}
    do: {destroy: target}
