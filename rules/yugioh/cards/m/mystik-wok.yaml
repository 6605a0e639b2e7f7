name: Mystik Wok
effects:
  - cost: {tribute: {count: 1}}
    one-of:
      - {name: atk, do: {gain-life: {atk: paid, value: last}}}
      - {name: def, do: {gain-life: {def: paid, value: last}}}
