name: Harpie Lady 1
effects:
  - continuous: {to: {kind: monster, attribute: WIND}, gain: {atk: 300}}
  - {from: anywhere, always: true, continuous: {becomes: {name: Harpie Lady}}}
