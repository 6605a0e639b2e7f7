name: Koa'ki Meiru Hydro Barrier
effects:
  - cost: {to-deck: {from: hand, name: Iron Core of Koa'ki Meiru}, place: top}
    do:
      apply: {to: {kind: monster, face: up, not: {archetype: Koa'ki Meiru}}, negated: true, until: {end-of: standby-phase, turn: you}}
