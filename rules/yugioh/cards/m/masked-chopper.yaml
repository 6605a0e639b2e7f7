name: Masked Chopper
effects:
  - {when: {destroys-by-battle: self}, from: [field, graveyard, banished], do: {damage: 2000}}
