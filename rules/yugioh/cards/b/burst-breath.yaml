name: Burst Breath
effects:
  - cost: {tribute: {race: Dragon}}
    do: {destroy: {kind: monster, face: up, def: {max: {atk: paid, value: last}}, count: all}}
