name: Invitation to a Dark Sleep
effects:
  - when: {summoned: self, how: [normal, flip]}
    target: {side: opponent, kind: monster}
    do: {bind: target, if: {is: {face: up}}}
  - continuous: {to: host, cannot: attack}
