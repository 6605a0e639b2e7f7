name: Chorus of Sanctuary
effects:
  - continuous: {to: {kind: monster, position: defense}, gain: {def: 500}}
