name: Dangerous Machine Type-6
effects:
  - when: {standby-phase: you}
    from: spells
    do:
      roll: 1
      and:
        cases: rolled
        results:
          1: {discard: {count: 1}}
          2: {who: opponent, discard: {count: 1}}
          3: {draw: 1}
          4: {draw: 1, player: opponent}
          5: {destroy: {side: opponent, kind: monster}}
          6: {destroy: self}
