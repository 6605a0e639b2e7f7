name: Chaosrider Gustaph
effects:
  - limit: turn
    cost: {banish: {from: graveyard, kind: spell, count: {max: 2}}}
    do: {apply: {gain: {atk: {count: paid, times: 300}}, until: {end-of: turn, turn: opponent}}}
