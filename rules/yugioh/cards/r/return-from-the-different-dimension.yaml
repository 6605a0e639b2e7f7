name: Return from the Different Dimension
nicknames: [rftdd, rfdd, return]
effects:
  - cost: {pay-life: half}
    do:
      special-summon: {from: banished, count: as-many}
      as: returned
      and: {later: {when: end-phase, do: {banish: {of: returned, face: up}}}}
