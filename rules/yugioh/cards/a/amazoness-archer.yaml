name: Amazoness Archer
effects:
  - {cost: {tribute: {count: 2}}, do: {damage: 1200}}
