name: No Entry!!
effects:
  - do: {change-position: {position: attack, count: all}, to: defense}
