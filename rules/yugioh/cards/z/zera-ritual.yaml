name: Zera Ritual
effects:
  - do: {ritual-summon: {name: Zera the Mant}}
