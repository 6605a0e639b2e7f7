name: Updraft
effects:
  - do: {remove-counter: fog, on: {counters: fog, count: all}, count: all, and: {damage: {number: removed, times: 300}}}
errata:
  - from: unknown
    erratum: Removing the counters is its cost.
    revise: {1: {cost: {remove-counter: fog, on: {counters: fog, count: all}, count: all}, do: {damage: {number: removed, times: 300}}}}
