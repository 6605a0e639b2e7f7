name: 'Interplanetary Invader "A"'
effects:
  - name: mark
    when: {battle-ends: self}
    from: [field, graveyard, banished]
    if: [{battling-as: attack-target}, {attack: attack}]
    do:
      - apply: {to: attacker, note: infected, even-face-down: true, until: turn}
      - apply: {note: attacked-upright, anywhere: true, until: turn}
  - name: take
    when: battle-phase-ends
    from: [field, graveyard, banished]
    if: [{is: {noted: attacked-upright}}, {exists: &hosts {side: opponent, from: monsters, noted: infected, count: all}}]
    do: {take-control: *hosts}
errata:
  - from: unknown
    erratum: Only the taking of control starts a chain.
    revise: {mark: {automatic: true}}
