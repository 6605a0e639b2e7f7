name: Little Chimera
effects:
  - continuous:
      - {to: {attribute: FIRE}, gain: {atk: 500}}
      - {to: {attribute: WATER}, gain: {atk: -400}}
