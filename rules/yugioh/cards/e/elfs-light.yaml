name: Elf's Light
effects:
  - {use: equip-spell, to: {attribute: LIGHT}}
  - continuous: {to: host, gain: {atk: 400, def: -200}}
