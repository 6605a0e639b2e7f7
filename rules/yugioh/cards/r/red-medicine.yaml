name: Red Medicine
effects:
  - do: {gain-life: 500}
