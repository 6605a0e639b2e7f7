name: Electric Lizard
effects:
  - when: {battled: self}
    from: [field, graveyard, banished]
    if: [{battling-as: attack-target}, {exists: {of: attacker, not: {race: Zombie}}}]
    do: {apply: {to: {of: attacker, face: up}, cannot: attack, until: {end-of: turn, turn: opponent, next: true, only-then: true}}}
