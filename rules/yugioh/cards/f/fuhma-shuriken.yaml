name: Fuhma Shuriken
effects:
  - {use: equip-spell, to: {archetype: Ninja}}
  - continuous: {to: host, gain: {atk: 700}}
  - {when: {sent-to-graveyard: self, from: field}, from: graveyard, do: {damage: 700}}
