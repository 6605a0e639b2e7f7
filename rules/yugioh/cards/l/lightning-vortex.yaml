name: Lightning Vortex
nicknames: vortex
effects:
  - {cost: {discard: {count: 1}}, do: {destroy: {side: opponent, kind: monster, face: up, count: all}}}
