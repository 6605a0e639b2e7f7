name: Bladefly
effects:
  - continuous:
      - {to: {attribute: WIND}, gain: {atk: 500}}
      - {to: {attribute: EARTH}, gain: {atk: -400}}
