name: Cactus Fighter
effects:
  - when: {destroys-by-battle: self}
    from: [field, graveyard, banished]
    do: {summon-token: Needle Token, onto: opponent, position: defense}
