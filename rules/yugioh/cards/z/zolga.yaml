name: Zolga
effects:
  - when: {used-as-material: self, how: tribute, other: {face: up}}
    from: [graveyard, banished]
    do: {gain-life: 2000, player: {controller: self}}
