name: Incandescent Ordeal
effects:
  - do: {ritual-summon: {name: Legendary Flame Lord}}
