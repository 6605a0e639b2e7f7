name: Chainsaw Insect
effects:
  - {when: {battle-ends: self}, from: [field, graveyard, banished], do: {draw: 1, player: opponent}}
