name: Helping Robo for Combat
effects:
  - when: {destroys-by-battle: self}
    from: [field, graveyard, banished]
    do: {draw: 1, then: {to-deck: {from: hand}, place: bottom}}
