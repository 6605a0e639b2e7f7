name: Star Boy
effects:
  - continuous: [{to: {attribute: WATER}, gain: {atk: 500}}, {to: {attribute: FIRE}, gain: {atk: -400}}]
