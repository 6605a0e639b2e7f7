name: Garma Sword Oath
effects:
  - do: {ritual-summon: {name: Garma Sword}}
