name: Gaia Power
effects:
  - continuous: {to: {attribute: EARTH}, gain: {atk: 500, def: -400}}
