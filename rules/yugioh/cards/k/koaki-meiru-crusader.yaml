name: Koa'ki Meiru Crusader
effects:
  - when: {end-phase: you}
    automatic: true
    always: true
    do: {upkeep: [{send: {from: hand, name: Iron Core of Koa'ki Meiru}}, {reveal: {race: Beast-Warrior}}]}
  - when: {destroys-by-battle: self}
    from: [field, graveyard, banished]
    optional: true
    target: {from: graveyard, archetype: Koa'ki Meiru}
    do: {to-hand: target}
errata:
  - from: unknown
    erratum: It must survive the battle to activate.
    revise: {2: {from: field}}
