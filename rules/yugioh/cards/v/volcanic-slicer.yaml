name: Volcanic Slicer
effects:
  - {limit: turn, cost: {forgo: attack, with: self}, do: {damage: 500}}
