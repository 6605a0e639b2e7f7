name: Hamburger Recipe
effects:
  - do: {ritual-summon: {name: Hungry Burger}}
