name: Beast Fangs
effects:
  - {use: equip-spell, to: {race: Beast}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
