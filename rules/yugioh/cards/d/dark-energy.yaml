name: Dark Energy
effects:
  - {use: equip-spell, to: {race: Fiend}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
