name: Invigoration
effects:
  - {use: equip-spell, to: {attribute: EARTH}}
  - continuous: {to: host, gain: {atk: 400, def: -200}}
