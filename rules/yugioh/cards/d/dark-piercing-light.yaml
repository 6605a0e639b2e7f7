name: Dark-Piercing Light
effects:
  - do: {change-position: {side: opponent, kind: monster, face: down, count: all}, to: defense}
