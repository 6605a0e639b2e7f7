name: Fusion Sword Murasame Blade
effects:
  - {use: equip-spell, to: {race: Warrior}}
  - continuous: {to: host, gain: {atk: 800}}
  - {if: {exists: {of: host, race: Warrior}}, continuous: {immune: {against: destruction, cause: effect}}}
