name: Poison of the Old Man
effects:
  - one-of:
      - {name: gain, do: {gain-life: 1200}}
      - {name: damage, do: {damage: 800}}
