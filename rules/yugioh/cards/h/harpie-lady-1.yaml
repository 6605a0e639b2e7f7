name: Harpie Lady 1
effects:
  - continuous: {to: {kind: monster, attribute: WIND}, gain: {atk: 300}}
