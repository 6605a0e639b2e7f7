name: Diskblade Rider
effects:
  - limit: turn
    target: {from: graveyard, kind: trap, subtype: normal}
    do: {banish: target, and: {apply: {gain: {atk: 500}, until: {end-of: turn, turn: opponent}}}}
