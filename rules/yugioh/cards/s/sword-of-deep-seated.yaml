name: Sword of Deep-Seated
effects:
  - continuous: {to: host, gain: {atk: 500, def: 500}}
  - {when: {sent-to-graveyard: self}, from: graveyard, do: {to-deck: self, place: top}}
