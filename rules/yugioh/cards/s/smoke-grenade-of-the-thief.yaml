name: Smoke Grenade of the Thief
effects:
  - when: {destroyed: self, from: field, cause: effect, was: equipped}
    from: [graveyard, banished]
    do: {look: {from: hand}, and: {discard: {side: opponent}}}
