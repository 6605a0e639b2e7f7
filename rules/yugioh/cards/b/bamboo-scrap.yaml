name: Bamboo Scrap
effects:
  - cost: {tribute: {race: Plant}}
    do: {summon-token: Plant Token, count: 2, onto: opponent, position: defense}
