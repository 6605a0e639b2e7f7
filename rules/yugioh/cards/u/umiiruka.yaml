name: Umiiruka
effects:
  - continuous: {to: {kind: monster, attribute: WATER}, gain: {atk: 500, def: -400}}
