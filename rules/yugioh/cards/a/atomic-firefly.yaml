name: Atomic Firefly
effects:
  - when: {destroyed-by-battle: self}
    from: [graveyard, banished]
    if: {any: [{battling-as: attacker}, {not: {attack: set}}]}
    do: {damage: 1000, player: {controller: victim}}
