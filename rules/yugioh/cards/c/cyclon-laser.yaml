name: Cyclon Laser
effects:
  - {use: equip-spell, to: {name: Gradius}}
  - continuous: {to: host, gain: {atk: 300}, piercing: true}
