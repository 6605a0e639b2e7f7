name: Synch Realm
effects:
  - {when: {summoned: you, how: synchro}, from: spells, do: {damage: 500}}
