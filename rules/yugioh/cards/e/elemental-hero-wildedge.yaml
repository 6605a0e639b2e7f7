name: Elemental HERO Wildedge
fusion: [{name: Elemental HERO Wildheart}, {name: Elemental HERO Bladedge}]
limits: [no-revival]
effects:
  - continuous: {attacks: each}
