name: Turtle Oath
effects:
  - do: {ritual-summon: {name: Crab Turtle}}
