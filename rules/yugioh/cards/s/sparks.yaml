name: Sparks
effects:
  - do: {damage: 200}
