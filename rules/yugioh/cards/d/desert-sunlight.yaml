name: Desert Sunlight
effects:
  - do: {change-position: {side: you, kind: monster, count: all}, to: defense}
