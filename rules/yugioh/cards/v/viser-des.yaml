name: Viser Des
needs-history: which monster it targeted, or how long it has waited
effects:
  - when: {summoned: self, how: normal}
    target: {side: opponent, kind: monster}
    do:
      bind: target
      if: {is: {face: up}}
      and:
        later:
          when: {standby-phase: you}
          count: 3
          until: {no-longer: [{is: {face: up, yours: true}}, {exists: host}]}
          do: {destroy: target, if: {is: {negated: false}}}
  - {if: {exists: host}, continuous: {immune: {against: destruction, cause: battle}}}
