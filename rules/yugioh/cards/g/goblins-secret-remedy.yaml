name: Goblin's Secret Remedy
effects:
  - do: {gain-life: 600}
