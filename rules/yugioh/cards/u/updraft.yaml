name: Updraft
effects:
  - do: {remove-counter: fog, on: {counters: fog, count: all}, count: all, and: {damage: {number: removed, times: 300}}}
