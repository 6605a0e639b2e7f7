name: Cocoon Veil
effects:
  - if: {may: special-summon}
    do:
      tribute:
        archetype: Chrysalis
        face: up
        where:
          exists: &spacian
            from: [hand, deck, graveyard]
            side: both
            archetype: Neo-Spacian
            mentioned-by: candidate
            any: [{owned-by: you}, {where: {exists: {of: candidate, from: graveyard}}}]
      as: chrysalis
      and:
        - &veil {apply: {player: both, instead: {of: damage, cause: effect}, until: turn}}
        - special-summon: {<<: *spacian, mentioned-by: chrysalis}
errata:
  - from: unknown
    erratum: The tribute is a cost.
    revise: {1: {cost: {tribute: {archetype: Chrysalis, face: up}}, do: [*veil, {special-summon: {<<: *spacian, mentioned-by: paid}}]}}
