name: Lekunga
effects:
  - {cost: {banish: {from: graveyard, attribute: WATER, count: 2}}, do: {summon-token: Lekunga Token, position: attack}}
