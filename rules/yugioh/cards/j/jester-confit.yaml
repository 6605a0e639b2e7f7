name: Jester Confit
effects:
  - {use: unique, always: false}
  - {procedure: own, position: attack}
  - when: {end-phase: opponent}
    limit: stay
    if: {is: {past: {summoned: any, how: own, within: face-up}}}
    target: {side: opponent, kind: monster, face: up}
    do: {to-hand: [self, target], if: [{is: {face: up}}, {exists: {of: target, face: up}}]}
