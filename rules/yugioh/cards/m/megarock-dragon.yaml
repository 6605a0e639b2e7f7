name: Megarock Dragon
limits: [no-normal-summon, no-special-summon]
needs-history: how many monsters were banished for its summon
effects:
  - procedure: own
    cost: {banish: {from: graveyard, race: Rock, count: {min: 1}}}
    with: {original: {atk: &rocks {count: paid, times: 700}, def: *rocks}}
