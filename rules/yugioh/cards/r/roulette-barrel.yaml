name: Roulette Barrel
effects:
  - limit: turn
    do:
      - {roll: 1, as: one}
      - {roll: 1, as: two}
      - choose:
          first: {destroy: {kind: monster, level: one}, required: false}
          second: {destroy: {kind: monster, level: two}, required: false}
