name: Metabo Globster
effects:
  - when: {used-as-material: self, how: tribute, other: {attribute: DARK}}
    from: [graveyard, banished]
    if: {is: {past: {tributed: any, was: face-up}}}
    do: {summon-token: Metabo Token, count: 3, position: defense}
