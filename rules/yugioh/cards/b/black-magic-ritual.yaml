name: Black Magic Ritual
effects:
  - do: {ritual-summon: {name: Magician of Black Chaos}}
