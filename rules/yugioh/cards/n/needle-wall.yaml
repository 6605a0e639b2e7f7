name: Needle Wall
effects:
  - when: {standby-phase: you}
    from: spells
    do:
      - {roll: 1, again-if: {compare: rolled, equals: 6}}
      - {destroy: {side: opponent, from: monsters, column: {from-right: rolled}, count: all}, required: false}
