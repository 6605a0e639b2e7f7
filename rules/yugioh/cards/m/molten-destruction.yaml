name: Molten Destruction
effects:
  - continuous: {to: {attribute: FIRE}, gain: {atk: 500, def: -400}}
