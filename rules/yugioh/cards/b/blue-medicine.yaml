name: Blue Medicine
effects:
  - do: {gain-life: 400}
