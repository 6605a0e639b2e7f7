name: Legendary Sword
effects:
  - {use: equip-spell, to: {race: Warrior}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
