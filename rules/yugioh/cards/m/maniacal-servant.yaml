name: Maniacal Servant
effects:
  - when: {standby-phase: opponent}
    limit: turn
    optional: true
    cost: {banish: {from: graveyard, attribute: DARK, count: {min: 1}}}
    do: {apply: {gain: {def: {count: paid, times: 500}}, until: turn}}
