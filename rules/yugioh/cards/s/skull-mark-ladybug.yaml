name: Skull-Mark Ladybug
effects:
  - {when: {sent-to-graveyard: self}, from: graveyard, do: {gain-life: 1000}}
