name: Samsara Kaiser
effects:
  - {when: {used-as-material: self, how: tribute, other: {face: up}}, from: [graveyard, banished], do: {to-hand: self}}
