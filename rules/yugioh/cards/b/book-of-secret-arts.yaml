name: Book of Secret Arts
effects:
  - {use: equip-spell, to: {race: Spellcaster}}
  - continuous: {to: host, gain: {atk: 300, def: 300}}
