name: Mystic Plasma Zone
effects:
  - continuous: {to: {kind: monster, attribute: DARK}, gain: {atk: 500, def: -400}}
