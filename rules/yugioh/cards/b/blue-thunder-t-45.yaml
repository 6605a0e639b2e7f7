name: Blue Thunder T-45
effects:
  - when: {destroys-by-battle: self}
    from: [field, graveyard, banished]
    do: {summon-token: Thunder Option Token}
