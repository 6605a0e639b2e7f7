name: Burning Spear
effects:
  - {use: equip-spell, to: {attribute: FIRE}}
  - continuous: {to: host, gain: {atk: 400, def: -200}}
