name: Iron Core Specimen Lab
effects:
  - {automatic: true, always: true, when: {end-phase: you}, do: {upkeep: {reveal: {name: Iron Core of Koa'ki Meiru}}}}
  - name: search
    whenever: {destroyed: {archetype: Koa'ki Meiru, owned-by: you}, from: monsters}
    from: spells
    either-player: true
    during: end
    optional: true
    do: {to-hand: {from: deck, kind: monster, archetype: Koa'ki Meiru}}
