name: Cocoon Veil
effects:
  - cost: {tribute: {archetype: Chrysalis, face: up}}
    do:
      - apply: {player: both, instead: {of: damage, cause: effect}, until: turn}
      - special-summon:
          from: [hand, deck, graveyard]
          side: both
          archetype: Neo-Spacian
          mentioned-by: paid
          any: [{owned-by: you}, {where: {exists: {of: candidate, from: graveyard}}}]
