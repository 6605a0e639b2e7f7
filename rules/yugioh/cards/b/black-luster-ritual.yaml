name: Black Luster Ritual
effects:
  - do: {ritual-summon: {name: Black Luster Soldier}}
