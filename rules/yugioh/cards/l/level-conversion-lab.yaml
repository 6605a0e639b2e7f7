name: Level Conversion Lab
known-wrong: The new level overrides an earlier continuous effect here, such as A Legendary Ocean's, though by its ruling that still applies.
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
                fix: {level: rolled}
                anywhere: true
                until: {end-of: turn, no-longer: {exists: {of: it, from: [hand, monsters]}}}
