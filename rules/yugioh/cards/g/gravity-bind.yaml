name: Gravity Bind
effects:
  - continuous: {to: {kind: monster, level: {min: 4}}, cannot: attack}
