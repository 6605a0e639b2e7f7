name: Elemental Mistress Doriado
effects:
  - continuous: [{also: {attribute: WIND}}, {also: {attribute: WATER}}, {also: {attribute: FIRE}}, {also: {attribute: EARTH}}]
