name: War-Lion Ritual
effects:
  - do: {ritual-summon: {name: Super War-Lion}}
