name: Dark Core
effects:
  - {cost: {discard: {count: 1}}, target: {kind: monster, face: up}, do: {banish: {of: target, face: up}}}
