name: Elemental Mistress Doriado
known-wrong:
  with: DNA Transplant
  says: She keeps her further attributes under an earlier DNA Transplant here, though by the ruling she loses them.
effects:
  - continuous: [{also: {attribute: WIND}}, {also: {attribute: WATER}}, {also: {attribute: FIRE}}, {also: {attribute: EARTH}}]
errata:
  - until: 2006-11-24
    erratum: It has those attributes in the hand and the graveyard too, and they cannot be negated.
    revise: {1: {from: [hand, monsters, graveyard], always: true}}
