name: Chainsaw Insect
effects:
  - {when: {battle-ends: self}, from: [field, graveyard, banished, hand], do: {draw: 1, player: opponent}}
errata:
  - from: unknown
    erratum: It does not activate once it has gone back to the hand.
    revise: {1: {from: [field, graveyard, banished]}}
