name: Warm Worm
effects:
  - {when: {destroyed: self}, from: [graveyard, banished], do: {mill: 3, player: opponent}}
