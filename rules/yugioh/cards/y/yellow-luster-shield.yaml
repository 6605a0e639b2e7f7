name: Yellow Luster Shield
effects:
  - continuous: {to: {side: you, kind: monster}, gain: {def: 300}}
