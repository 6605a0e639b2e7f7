name: Stop Defense
effects:
  - {target: {side: opponent, kind: monster, position: defense}, do: {change-position: {of: target, position: defense}, to: attack}}
