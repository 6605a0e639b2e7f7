name: Reinforced Human Psychic Borg
effects:
  - {limit: {per: turn, times: 2}, cost: {banish: {from: graveyard, race: Psychic}}, do: {apply: {gain: {atk: 500}}}}
