name: Salamandra
effects:
  - {use: equip-spell, to: {attribute: FIRE}}
  - continuous: {to: host, gain: {atk: 700}}
