name: Acidic Downpour
effects:
  - continuous: {to: {kind: monster, attribute: EARTH}, gain: {atk: -500, def: 400}}
