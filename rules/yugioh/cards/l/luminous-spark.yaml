name: Luminous Spark
effects:
  - continuous: {to: {kind: monster, attribute: LIGHT}, gain: {atk: 500, def: -400}}
