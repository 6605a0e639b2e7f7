name: Witch's Apprentice
effects:
  - continuous:
      - {to: {attribute: DARK}, gain: {atk: 500}}
      - {to: {attribute: LIGHT}, gain: {atk: -400}}
