name: Venom Burn
effects:
  - target: {kind: monster, counters: venom}
    do: {remove-counter: venom, on: target, count: all, and: {damage: {number: removed, times: 700}}}
