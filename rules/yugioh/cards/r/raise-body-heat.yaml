name: Raise Body Heat
effects:
  - {use: equip-spell, to: {race: Dinosaur}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
