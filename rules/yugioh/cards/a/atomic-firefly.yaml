name: Atomic Firefly
effects:
  - when: {destroyed-by-battle: self}
    from: [graveyard, banished]
    if: {any: [{battling-as: attacker}, {not: {attack: set}}]}
    do: {damage: 1000, player: {controller: victim}}
errata:
  - until: 2005-08-31
    erratum: It triggers in the graveyard, at the end of the damage step.
    revise: {1: {from: graveyard}}
