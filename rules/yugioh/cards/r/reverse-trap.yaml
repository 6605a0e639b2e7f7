name: Reverse Trap
effects:
  - do: {apply: {to: {kind: monster}, reverses: [atk, def], until: end-phase}}
