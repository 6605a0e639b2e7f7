name: Mind Master
effects:
  - cost: [{pay-life: 800}, {tribute: {race: Psychic, not: {name: Mind Master}}}]
    do: {special-summon: {from: deck, race: Psychic, level: {max: 4}}, position: attack}
