name: Survival Instinct
effects:
  - cost: {banish: {from: graveyard, race: Dinosaur, count: {min: 1}}}
    do: {gain-life: {count: paid, times: 400}}
