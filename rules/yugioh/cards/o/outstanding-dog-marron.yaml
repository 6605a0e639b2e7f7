name: Outstanding Dog Marron
effects:
  - {when: {sent-to-graveyard: self}, from: graveyard, do: {to-deck: self}}
