name: Tribe-Infecting Virus
nicknames: tiv
effects:
  - cost: [{discard: {count: 1}}, {declare: race, as: type}]
    do: {destroy: {kind: monster, race: type, count: all}}
