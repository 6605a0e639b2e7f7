name: Legendary Jujitsu Master
nicknames: [jujitsu, jujitsu master, ljm]
effects:
  - when: {battle-ends: self}
    from: [field, graveyard, banished]
    if: [{battling-as: attack-target}, {attack: [defense, set]}]
    do: {to-deck: attacker, place: top}
