name: Cockroach Knight
effects:
  - {when: {sent-to-graveyard: self}, from: graveyard, do: {to-deck: self, place: top}}
