name: Magic Formula
effects:
  - {use: equip-spell, to: {name: [Dark Magician, Dark Magician Girl]}}
  - continuous: {to: host, gain: {atk: 700}}
  - {when: {sent-to-graveyard: self, from: field}, from: graveyard, do: {gain-life: 1000}}
