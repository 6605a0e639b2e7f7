name: Doom Shaman
gemini: true
effects:
  - limit: turn
    if: &awake {is: {gemini-status: true}}
    do:
      special-summon: {from: [hand, graveyard], side: both, race: Fiend, any: [{yours: true}, {where: {exists: {of: candidate, from: graveyard}}}]}
      as: raised
      and: {later: {when: {leaves-field: self, was: active}, until: {no-longer: *awake}, do: {destroy: raised}}}
