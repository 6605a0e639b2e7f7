name: Elemental Burst
effects:
  - cost: [{tribute: {attribute: WIND}}, {tribute: {attribute: WATER}}, {tribute: {attribute: FIRE}}, {tribute: {attribute: EARTH}}]
    do: {destroy: {side: opponent, count: all}}
