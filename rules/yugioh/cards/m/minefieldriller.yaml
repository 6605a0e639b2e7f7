name: Minefieldriller
effects:
  - when: {leaves-field: self, was: face-up, player: you}
    from: [graveyard, banished, hand]
    if: [{is: {face: up}}, {not: [{attack: set}, {battling-as: attack-target}]}]
    optional: true
    target: {from: graveyard, kind: spell, subtype: field}
    do: {to-hand: target}
errata:
  - from: unknown
    erratum: It also works after an attack has flipped it.
    revise: {1: {if: {is: {face: up}}}}
