name: Curse of the Masked Beast
effects:
  - do: {ritual-summon: {name: The Masked Beast}}
