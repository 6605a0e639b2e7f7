name: Counter Cleaner
effects:
  - cost: {pay-life: 500}
    do: {remove-counter: any, count: all, on: {counters: any, count: all}}
