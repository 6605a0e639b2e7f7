name: Steel Scorpion
effects:
  - when: {battled: self}
    from: [field, graveyard, banished]
    if: [{battling-as: attack-target}, {exists: {of: attacker, not: {race: Machine}}}]
    do:
      pick: {of: attacker, face: up}
      as: victim-of-poison
      and:
        - apply: {to: victim-of-poison, note: poisoned}
        - later: {when: {end-phase: opponent}, next: true, count: 2, do: {destroy: {of: victim-of-poison, noted: poisoned}}}
