name: Block Attack
effects:
  - {target: {side: opponent, kind: monster, position: attack}, do: {change-position: {of: target, position: attack}, to: defense}}
