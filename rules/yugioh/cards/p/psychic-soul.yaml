name: Psychic Soul
effects:
  - cost: {tribute: {race: Psychic}}
    do: {gain-life: {level: paid, value: last, times: 300}}
