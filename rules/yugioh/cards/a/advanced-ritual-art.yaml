name: Advanced Ritual Art
effects:
  - do: {ritual-summon: {subtype: ritual, kind: monster}, materials: {from: deck, kind: monster, subtype: normal}, exactly: true}
