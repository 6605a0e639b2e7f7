name: Sogen
effects:
  - continuous: {to: {kind: monster, race: [Warrior, Beast-Warrior]}, gain: {atk: 200, def: 200}}
