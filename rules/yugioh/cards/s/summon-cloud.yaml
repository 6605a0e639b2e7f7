name: Summon Cloud
effects:
  - from: spells
    limit: turn
    if: &alone {none: {side: you, kind: monster}}
    do:
      special-summon:
        from: [hand, graveyard]
        side: both
        archetype: Cloudian
        level: {max: 4}
        any: [{yours: true}, {where: {exists: {of: candidate, from: graveyard}}}]
      if: *alone
      required: true
      as: cloud
      and: {destroy: self, if: {happened: {summoned: cloud, from: graveyard}}}
