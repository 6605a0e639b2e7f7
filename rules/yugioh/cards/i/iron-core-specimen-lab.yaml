name: Iron Core Specimen Lab
effects:
  - {automatic: true, always: true, when: {end-phase: you}, do: {upkeep: {reveal: {name: Iron Core of Koa'ki Meiru}}}}
  - name: yours
    whenever: {destroyed: {archetype: Koa'ki Meiru, owned-by: you}, from: monsters}
    from: spells
    during: end
    optional: true
    do: {to-hand: &core {from: deck, kind: monster, archetype: Koa'ki Meiru}}
  - name: theirs
    when: {destroyed: {archetype: Koa'ki Meiru, owned-by: opponent}, from: monsters}
    from: spells
    during: end
    do: {who: opponent, to-hand: *core, optional: true}
