name: Goblin Thief
effects:
  - do: [{damage: 500}, {gain-life: 500}]
