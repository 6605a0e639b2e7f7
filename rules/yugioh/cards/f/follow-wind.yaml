name: Follow Wind
effects:
  - {use: equip-spell, to: {race: Winged Beast}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
