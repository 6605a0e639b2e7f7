name: Gust Fan
effects:
  - {use: equip-spell, to: {attribute: WIND}}
  - continuous: {to: host, gain: {atk: 400, def: -200}}
