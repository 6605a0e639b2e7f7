name: White Dragon Ritual
effects:
  - do: {ritual-summon: {name: Paladin of White Dragon}}
