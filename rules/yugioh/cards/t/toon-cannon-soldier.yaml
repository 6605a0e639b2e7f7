name: Toon Cannon Soldier
effects:
  - {use: toon}
  - {cost: {tribute: {count: 1}}, do: {damage: 500}}
