name: Black Illusion Ritual
nicknames: black illusion
effects:
  - do: {ritual-summon: {name: Relinquished}}
