name: Power of Kaishin
effects:
  - {use: equip-spell, to: {race: Aqua}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
