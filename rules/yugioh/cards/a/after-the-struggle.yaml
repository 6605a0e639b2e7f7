name: After the Struggle
effects:
  - during: main
    do: {later: {when: battle-phase-ends, until: turn, do: {destroy: {kind: monster, battled: true, count: all}}}}
