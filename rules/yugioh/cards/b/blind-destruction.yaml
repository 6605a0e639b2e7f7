name: Blind Destruction
effects:
  - from: field
    when: {standby-phase: you}
    do:
      - roll: 1
      - cases: rolled
        results: {1-5: {destroy: {kind: monster, level: rolled, count: all}}, 6: {destroy: {kind: monster, level: {min: 6}, count: all}}}
