name: Raimei
effects:
  - do: {damage: 300}
