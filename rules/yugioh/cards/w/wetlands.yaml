name: Wetlands
effects:
  - continuous: {to: {kind: monster, race: Aqua, attribute: WATER, level: {max: 2}}, gain: {atk: 1200}}
