name: Hinotama
effects:
  - do: {damage: 500}
