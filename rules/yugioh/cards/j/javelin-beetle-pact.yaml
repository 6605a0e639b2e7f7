name: Javelin Beetle Pact
effects:
  - do: {ritual-summon: {name: Javelin Beetle}}
