name: Eternal Dread
effects:
  - do: {add-counter: clock, on: {name: Clock Tower Prison, count: all}, count: 2}
