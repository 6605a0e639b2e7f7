name: Milus Radiant
effects:
  - continuous:
      - {to: {attribute: EARTH}, gain: {atk: 500}}
      - {to: {attribute: WIND}, gain: {atk: -400}}
