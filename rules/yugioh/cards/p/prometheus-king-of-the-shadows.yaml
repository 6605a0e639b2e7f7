name: Prometheus, King of the Shadows
effects:
  - when: {summoned: self, how: normal}
    do:
      banish: {from: graveyard, attribute: DARK, count: {min: 1}}
      as: fuel
      and: {apply: {gain: {atk: {count: fuel, times: 400}}, until: turn}}
