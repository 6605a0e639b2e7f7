name: Commencement Dance
effects:
  - do: {ritual-summon: {name: Performance of Sword}}
