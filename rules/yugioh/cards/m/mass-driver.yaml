name: Mass Driver
effects:
  - {from: field, cost: {tribute: {count: 1}}, do: {damage: 400}}
