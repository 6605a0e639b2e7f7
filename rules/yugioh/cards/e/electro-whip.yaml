name: Electro-Whip
effects:
  - {use: equip-spell, to: {race: Thunder}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
