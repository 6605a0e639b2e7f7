name: Mystical Moon
effects:
  - {use: equip-spell, to: {race: Beast-Warrior}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
