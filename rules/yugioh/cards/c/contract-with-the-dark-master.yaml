name: Contract with the Dark Master
effects:
  - do: {ritual-summon: {name: Dark Master - Zorc}}
