name: Fusion Weapon
effects:
  - {use: equip-spell, to: {subtype: fusion, level: {max: 6}}}
  - continuous: {to: host, gain: {atk: 1500, def: 1500}}
