name: Elephant Statue of Blessing
effects:
  - {when: {sent-to-graveyard: self, from: hand, cause: effect, by: opponent, player: you}, from: graveyard, do: {gain-life: 2000}}
