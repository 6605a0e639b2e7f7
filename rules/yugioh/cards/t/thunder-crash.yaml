name: Thunder Crash
effects:
  - do: {destroy: {side: you, kind: monster, count: all}, as: gone, and: {damage: {count: gone, times: 300}}}
