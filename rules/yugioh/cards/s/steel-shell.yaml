name: Steel Shell
effects:
  - {use: equip-spell, to: {attribute: WATER}}
  - continuous: {to: host, gain: {atk: 400, def: -200}}
