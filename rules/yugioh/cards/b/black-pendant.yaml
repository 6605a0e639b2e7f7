name: Black Pendant
effects:
  - continuous: {to: host, gain: {atk: 500}}
  - {when: {sent-to-graveyard: self, from: field}, from: graveyard, do: {damage: 500}}
