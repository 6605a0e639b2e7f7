name: Man-Thro' Tro'
effects:
  - {cost: {tribute: {subtype: normal, not: {subtype: token}}}, do: {damage: 800}}
