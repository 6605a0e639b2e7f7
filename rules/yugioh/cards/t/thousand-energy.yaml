name: Thousand Energy
effects:
  - if: {exists: &small {side: you, kind: monster, subtype: normal, level: 2, not: {subtype: token}}}
    do:
      - for-each: *small
        do:
          apply:
            to: it
            original: {atk: {atk: it, value: original, plus: 1000}, def: {def: it, value: original, plus: 1000}}
            until: {end-of: turn, no-longer: {exists: {of: it, level: 2}}}
      - later: {when: end-phase, until: turn, do: {destroy: {side: you, kind: monster, subtype: normal, level: 2, count: all}}}
