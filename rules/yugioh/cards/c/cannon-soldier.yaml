name: Cannon Soldier
effects:
  - {cost: {tribute: {count: 1}}, do: {damage: 500}}
