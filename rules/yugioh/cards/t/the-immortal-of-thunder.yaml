name: The Immortal of Thunder
effects:
  - {when: {flipped: self}, do: {gain-life: 3000}}
  - {when: {sent-to-graveyard: self, from: field}, from: graveyard, do: {lose-life: 5000}}
