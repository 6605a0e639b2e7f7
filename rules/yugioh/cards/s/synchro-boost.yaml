name: Synchro Boost
effects:
  - {use: equip-spell, to: {level: {min: 1}}}
  - continuous: {to: host, gain: {atk: 500, level: 1}}
