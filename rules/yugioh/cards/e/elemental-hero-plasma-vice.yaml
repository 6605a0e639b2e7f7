name: Elemental HERO Plasma Vice
limits: no-special-summon
fusion: [{name: Elemental HERO Sparkman}, {name: Elemental HERO Bladedge}]
effects:
  - continuous: {piercing: true}
  - {cost: {discard: {count: 1}}, target: {side: opponent, position: attack}, do: {destroy: {of: target, position: attack}}}
