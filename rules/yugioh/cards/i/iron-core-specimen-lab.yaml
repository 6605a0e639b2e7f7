name: Iron Core Specimen Lab
note: The search of its controller's opponent is ruled as a mandatory link, which is made even if they decline it. When both players search, the turn player's link may not be put first.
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
