name: Jurassic World
effects:
  - continuous: {to: {kind: monster, race: Dinosaur}, gain: {atk: 300, def: 300}}
