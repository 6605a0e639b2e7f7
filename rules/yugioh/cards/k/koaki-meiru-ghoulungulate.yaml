name: Koa'ki Meiru Ghoulungulate
effects:
  - when: {end-phase: you}
    automatic: true
    always: true
    do: {upkeep: [{send: {from: hand, name: Iron Core of Koa'ki Meiru}}, {reveal: {race: Zombie}}]}
  - continuous:
      to: {side: you, kind: monster, archetype: Koa'ki Meiru}
      instead:
        of: destruction
        optional: true
        together: true
        do: {banish: {from: graveyard, kind: monster, archetype: Koa'ki Meiru}}
