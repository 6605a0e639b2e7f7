name: G.B. Hunter
effects:
  - continuous: {to: {from: field}, immune: {against: going-to-deck}}
