name: Sand Gambler
effects:
  - limit: turn
    do:
      - {toss: 3, as: heads}
      - cases: heads
        results:
          3: {destroy: {side: opponent, kind: monster, count: all}}
          0: {destroy: {side: you, kind: monster, count: all}}
        required: false
