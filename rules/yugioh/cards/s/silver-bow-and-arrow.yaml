name: Silver Bow and Arrow
effects:
  - {use: equip-spell, to: {race: Fairy}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
