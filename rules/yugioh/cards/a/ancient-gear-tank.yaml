name: Ancient Gear Tank
effects:
  - {use: equip-spell, to: {archetype: Ancient Gear}}
  - continuous: {to: host, gain: {atk: 600}}
  - {when: {sent-to-graveyard: self, how: destroyed}, from: graveyard, do: {damage: 600}}
