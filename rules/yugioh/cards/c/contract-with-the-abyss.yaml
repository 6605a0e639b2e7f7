name: Contract with the Abyss
effects:
  - do: {ritual-summon: {subtype: ritual, attribute: DARK}, exactly: true}
