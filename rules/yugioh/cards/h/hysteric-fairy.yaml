name: Hysteric Fairy
effects:
  - {cost: {tribute: {count: 2}}, do: {gain-life: 1000}}
