name: Roc from the Valley of Haze
effects:
  - {when: {sent-to-graveyard: self, from: hand}, from: graveyard, do: {to-deck: self}}
