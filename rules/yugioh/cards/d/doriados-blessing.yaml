name: Doriado's Blessing
effects:
  - do: {ritual-summon: {name: Elemental Mistress Doriado}}
