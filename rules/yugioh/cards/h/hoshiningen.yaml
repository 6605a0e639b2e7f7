name: Hoshiningen
effects:
  - continuous:
      - {to: {attribute: LIGHT}, gain: {atk: 500}}
      - {to: {attribute: DARK}, gain: {atk: -400}}
