name: Chaosrider Gustaph
effects:
  - limit: turn
    do:
      banish: {from: graveyard, kind: spell, count: {max: 2}}
      as: fuel
      and: {apply: {gain: {atk: {count: fuel, times: 300}}, until: {end-of: turn, turn: opponent}}}
