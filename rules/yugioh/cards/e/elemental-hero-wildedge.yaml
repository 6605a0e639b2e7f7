name: Elemental HERO Wildedge
fusion: [{name: Elemental HERO Wildheart}, {name: Elemental HERO Bladedge}]
limits: [no-special-summon]
effects:
  - continuous: {attacks: each}
