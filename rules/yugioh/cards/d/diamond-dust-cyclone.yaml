name: Diamond-Dust Cyclone
effects:
  - target: {kind: monster, where: {compare: {counters: fog, on: candidate}, min: 4}}
    if: {exists: {from: deck}}
    do: {destroy: target, and: {draw: {counters: fog, on: target, value: last, over: 4}}}
