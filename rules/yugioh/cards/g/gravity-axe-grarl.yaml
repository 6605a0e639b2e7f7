name: Gravity Axe - Grarl
effects:
  - continuous: [{to: host, gain: {atk: 500}}, {to: {side: opponent, kind: monster}, cannot: change-position}]
