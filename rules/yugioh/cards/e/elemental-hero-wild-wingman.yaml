name: Elemental HERO Wild Wingman
fusion: [{name: Elemental HERO Wildheart}, {name: Elemental HERO Avian}]
limits: no-special-summon
effects:
  - {cost: {discard: {count: 1}}, target: {kind: [spell, trap]}, do: {destroy: target}}
