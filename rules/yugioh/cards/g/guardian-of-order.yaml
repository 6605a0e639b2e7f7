name: Guardian of Order
effects:
  - {procedure: own, if: {compare: {count: {side: you, attribute: LIGHT}}, min: 2}}
  - {use: unique}
