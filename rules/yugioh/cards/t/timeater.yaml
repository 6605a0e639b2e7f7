name: Timeater
effects:
  - {when: {destroys-by-battle: self}, from: [field, graveyard, banished], do: {skip: main, player: opponent}}
