name: Sword of Dark Destruction
effects:
  - {use: equip-spell, to: {attribute: DARK}}
  - continuous: {to: host, gain: {atk: 400, def: -200}}
