name: Elephant Statue of Disaster
effects:
  - {when: {sent-to-graveyard: self, from: hand, cause: effect, by: opponent}, from: graveyard, do: {damage: 2000}}
