name: Swallow's Nest
effects:
  - cost: {tribute: {race: Winged Beast, face: up}}
    do: {special-summon: {from: deck, race: Winged Beast, level: {level: paid, value: last}}}
