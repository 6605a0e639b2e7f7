name: Giant Trap Hole
effects:
  - when: {summoned: any, how: special}
    if: {compare: {count: subject}, min: 2}
    do: {destroy: {kind: monster, count: all}}
