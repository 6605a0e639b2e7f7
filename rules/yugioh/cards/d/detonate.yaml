name: Detonate
effects:
  - if: {exists: {side: opponent}}
    do:
      destroy: {side: you, kind: monster, name: [Kuriboh, Kuriboh Token], count: all}
      as: gone
      then: {destroy: {side: opponent, count: {min: 1, max: {count: gone}}}}
