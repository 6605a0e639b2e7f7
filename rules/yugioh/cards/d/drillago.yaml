name: Drillago
effects:
  - if: [{none: {side: opponent, kind: [spell, trap]}}, {none: {side: opponent, from: monsters, any: [{face: down}, {atk: {max: 1599}}]}}]
    continuous: {direct-attack: true}
