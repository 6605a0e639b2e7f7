name: Cloudian - Turbulence
effects:
  - continuous: {immune: {against: destruction, cause: battle}}
  - {automatic: true, if: {is: {position: defense}}, do: {destroy: self}}
  - {name: counters, when: {summoned: self, how: normal}, do: {add-counter: fog, count: {count: {kind: monster, archetype: Cloudian}}}}
  - name: summon
    cost: {remove-counter: fog}
    do:
      special-summon:
        from: [deck, graveyard]
        side: both
        name: Cloudian - Smoke Ball
        any: [{yours: true}, {where: {exists: {of: candidate, from: graveyard, side: both}}}]
