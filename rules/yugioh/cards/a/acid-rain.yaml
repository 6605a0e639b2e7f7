name: Acid Rain
effects:
  - do: {destroy: {race: Machine, count: all}}
