name: Fire Darts
effects:
  - {if: {none: {from: hand}}, do: {roll: 3, and: {damage: {number: rolled, times: 100}}}}
