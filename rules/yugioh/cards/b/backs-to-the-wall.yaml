name: Backs to the Wall
effects:
  - if: {compare: {life: you}, above: 100}
    cost: {pay-life: {life: you, minus: 100}}
    do:
      special-summon:
        <<: &fallen {from: graveyard, kind: monster, archetype: Six Samurai, summonable: true, not: {same: {name: {kind: monster, face: up}}}}
        count: {count: *fallen, distinct: true, at-most: {free-slots: monsters}, at-least: 1}
        distinct: name
errata:
  - from: unknown
    erratum: Only the names of your own monsters are ruled out.
    revise:
      1:
        do:
          special-summon:
            <<: &unmatched {<<: *fallen, not: {same: {name: {side: you, kind: monster, face: up}}}}
            count: {count: *unmatched, distinct: true, at-most: {free-slots: monsters}, at-least: 1}
            distinct: name
