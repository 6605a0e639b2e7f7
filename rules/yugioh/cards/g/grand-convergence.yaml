name: Grand Convergence
effects:
  - if: {exists: {side: you, name: Macro Cosmos}}
    do: [{damage: 300}, {destroy: {kind: monster, count: all}}]
