name: Shinato's Ark
effects:
  - do: {ritual-summon: {name: "Shinato, King of a Higher Plane"}}
