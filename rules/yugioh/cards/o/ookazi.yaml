name: Ookazi
effects:
  - do: {damage: 800}
