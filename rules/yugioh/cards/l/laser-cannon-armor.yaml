name: Laser Cannon Armor
effects:
  - {use: equip-spell, to: {race: Insect}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
