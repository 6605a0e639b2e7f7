name: Violet Crystal
effects:
  - {use: equip-spell, to: {race: Zombie}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
