name: Zero Gravity
effects:
  - do: {change-position: {kind: monster, face: up, count: all}}
