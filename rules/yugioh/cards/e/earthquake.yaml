name: Earthquake
effects:
  - do: {change-position: {kind: monster, position: attack, count: all}, to: defense}
