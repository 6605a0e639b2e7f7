name: Shine Palace
effects:
  - {use: equip-spell, to: {attribute: LIGHT}}
  - continuous: {to: host, gain: {atk: 700}}
