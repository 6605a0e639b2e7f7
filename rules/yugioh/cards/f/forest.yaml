name: Forest
effects:
  - continuous: {to: {kind: monster, race: [Insect, Beast, Plant, Beast-Warrior]}, gain: {atk: 200, def: 200}}
