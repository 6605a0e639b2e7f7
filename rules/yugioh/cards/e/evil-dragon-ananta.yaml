name: Evil Dragon Ananta
limits: [no-normal-summon, no-special-summon]
needs-history: how many monsters were banished for its summon
effects:
  - procedure: own
    cost: {banish: {from: [monsters, graveyard], side: you, race: Reptile, face: up, count: all}}
    with: {base: {atk: &coils {count: paid, times: 600}, def: *coils}}
  - {when: {end-phase: you}, target: {from: field}, do: {destroy: target}}
