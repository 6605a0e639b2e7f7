name: Rising Air Current
effects:
  - continuous: {to: {kind: monster, attribute: WIND}, gain: {atk: 500, def: -400}}
