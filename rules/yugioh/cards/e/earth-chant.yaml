name: Earth Chant
effects:
  - do: {ritual-summon: {subtype: ritual, attribute: EARTH}, exactly: true}
