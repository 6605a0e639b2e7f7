name: Lucky Cloud
effects:
  - do:
      later:
        when: end-phase
        until: turn
        do:
          draw: 2
          if:
            any:
              - {compare: {how-often: {summoned: {name: Cloudian Token}, by: you}}, min: 2}
              - exists:
                  from: anywhere
                  side: both
                  archetype: Cloudian
                  hidden: true
                  where: {compare: {how-often: {summoned: {same: {name: candidate}}, by: you}}, min: 2}
