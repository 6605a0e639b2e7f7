name: Psychic Lifetrancer
nicknames: lifetrancer
synchro: true
effects:
  - {limit: turn, cost: {banish: {from: graveyard, race: Psychic}}, do: {gain-life: 1200}}
