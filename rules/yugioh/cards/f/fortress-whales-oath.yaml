name: Fortress Whale's Oath
effects:
  - do: {ritual-summon: {name: Fortress Whale}}
