name: Dark Hole
effects:
  - do: {destroy: {kind: monster, count: all}}
