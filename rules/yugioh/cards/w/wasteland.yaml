name: Wasteland
effects:
  - continuous: {to: {kind: monster, race: [Dinosaur, Zombie, Rock]}, gain: {atk: 200, def: 200}}
