name: Elemental HERO Mariner
limits: no-special-summon
fusion: [{name: Elemental HERO Bubbleman}, {name: Elemental HERO Avian}]
effects:
  - if: {exists: {side: you, from: spells, face: down, hidden: true, not: {subtype: field}}}
    continuous: {direct-attack: true}
