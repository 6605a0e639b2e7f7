name: Toll
effects:
  - continuous: {to: {kind: monster}, attack-cost: {pay-life: 500}}
