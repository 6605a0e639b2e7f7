name: Evil HERO Lightning Golem
fusion: [{name: Elemental HERO Sparkman}, {name: Elemental HERO Clayman}]
summoned-only: {how: fusion, by: {name: [Dark Fusion, Dark Calling]}}
effects:
  - {limit: turn, target: {kind: monster}, do: {destroy: target}}
