name: Burning Algae
effects:
  - {when: {sent-to-graveyard: self}, from: graveyard, do: {gain-life: 1000, player: opponent}}
