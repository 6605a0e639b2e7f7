name: Lightning Blade
effects:
  - {use: equip-spell, to: {race: Warrior}}
  - continuous: [{to: host, gain: {atk: 800}}, {to: {kind: monster, attribute: WATER}, gain: {atk: -500}}]
