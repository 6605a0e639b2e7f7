name: Limiter Removal
effects:
  - do:
      apply: &double {to: {side: you, kind: monster, race: Machine}, fix: {atk: {atk: it, times: 2}}, note: overloaded, until: turn}
      as: doubled
      and: {later: {when: end-phase, until: turn, do: {destroy: {of: doubled, noted: overloaded, race: Machine}}}}
errata:
  - from: unknown
    erratum: It destroys those monsters even if they are no longer Machines.
    revise:
      1:
        do:
          apply: *double
          as: doubled
          and: {later: {when: end-phase, until: turn, do: {destroy: {of: doubled, noted: overloaded}}}}
