name: Detonator Circle "A"
effects:
  - {target: {kind: monster, counters: A}, do: {destroy: {of: target, face: up}, then: {damage: 1000, player: both}}}
