name: Minefieldriller
effects:
  - when: {leaves-field: self, was: face-up, player: you}
    from: [graveyard, banished, hand]
    if: {is: {face: up}}
    optional: true
    target: {from: graveyard, kind: spell, subtype: field}
    do: {to-hand: target}
