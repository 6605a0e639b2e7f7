name: Elemental Mistress Doriado
note: If DNA Transplant was there before her, she wrongly keeps her further attributes.
effects:
  - continuous: [{also: {attribute: WIND}}, {also: {attribute: WATER}}, {also: {attribute: FIRE}}, {also: {attribute: EARTH}}]
errata:
  - until: 2006-11-24
    erratum: It has those attributes in the hand and the graveyard too, and they cannot be negated.
    revise: {1: {from: [hand, monsters, graveyard], always: true}}
