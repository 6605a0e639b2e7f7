name: Hero Spirit
effects:
  - during: battle
    if: [{happened: {destroyed: {archetype: Elemental HERO}, cause: battle, player: you}}, {exists: {of: their-battler, battling: true}}]
    do: {apply: {player: you, instead: {of: damage, cause: battle}, until: damage-step}}
errata:
  - from: unknown
    erratum: No battle need be under way. It then holds for the next one of that battle phase.
    revise:
      1:
        if: {happened: {destroyed: {archetype: Elemental HERO}, cause: battle, player: you}}
        do: {apply: {player: you, instead: {of: damage, cause: battle}, until: {end-of: damage-step, no-longer: {during: battle}}}}
