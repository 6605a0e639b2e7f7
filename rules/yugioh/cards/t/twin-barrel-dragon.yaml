name: Twin-Barrel Dragon
effects:
  - when: {summoned: self}
    target: {side: opponent}
    do: [{toss: 2, as: heads, if: {exists: target}}, {destroy: target, if: {compare: heads, min: 2}}]
