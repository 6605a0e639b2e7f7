name: Cannon Soldier MK-2
effects:
  - {cost: {tribute: {kind: monster, count: 2}}, do: {damage: 1500}}
