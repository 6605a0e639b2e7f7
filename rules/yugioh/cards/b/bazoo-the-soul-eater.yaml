name: Bazoo the Soul-Eater
nicknames: bazoo
effects:
  - limit: turn
    cost: {banish: {from: graveyard, kind: monster, count: {max: 3}}}
    do: {apply: {gain: {atk: {count: paid, times: 300}}, until: {end-of: turn, turn: opponent}}}
