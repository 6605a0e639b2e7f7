name: Machine Conversion Factory
effects:
  - {use: equip-spell, to: {race: Machine}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
