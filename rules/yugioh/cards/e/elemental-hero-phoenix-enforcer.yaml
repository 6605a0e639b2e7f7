name: Elemental HERO Phoenix Enforcer
limits: no-special-summon
fusion: [{name: Elemental HERO Avian}, {name: Elemental HERO Burstinatrix}]
effects:
  - continuous: {immune: {against: destruction, cause: battle}}
