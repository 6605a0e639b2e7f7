name: Level Conversion Lab
effects:
  - do:
      reveal: {from: hand, kind: monster}
      as: shown
      and:
        - roll: 1
        - cases: rolled
          results:
            1: {send: shown}
            2-6:
              apply:
                to: shown
                resets: {level: rolled}
                anywhere: true
                until: {end-of: turn, no-longer: {exists: {of: it, from: [hand, monsters]}}}
