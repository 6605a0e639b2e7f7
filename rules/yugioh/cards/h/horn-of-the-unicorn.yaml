name: Horn of the Unicorn
effects:
  - continuous: {to: host, gain: {atk: 700, def: 700}}
  - {when: {sent-to-graveyard: self, from: field}, from: graveyard, do: {to-deck: self, place: top}}
