name: Warrior Elimination
effects:
  - do: {destroy: {race: Warrior, count: all}}
