name: Mountain
effects:
  - continuous: {to: {kind: monster, race: [Dragon, Winged Beast, Thunder]}, gain: {atk: 200, def: 200}}
