name: Lucky Cloud
effects:
  - if: {may: draw}
    do:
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
errata:
  - from: unknown
    erratum: It may be activated while drawing is forbidden.
    revise: {1: {if: null}}
