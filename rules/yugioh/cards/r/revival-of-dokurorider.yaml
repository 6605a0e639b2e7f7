name: Revival of Dokurorider
effects:
  - do: {ritual-summon: {name: Dokurorider}}
