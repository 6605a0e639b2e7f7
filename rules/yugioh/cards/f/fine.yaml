name: Fine
effects:
  - do: {discard: {count: 2}}
