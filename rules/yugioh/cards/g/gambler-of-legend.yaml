name: Gambler of Legend
effects:
  - limit: turn
    do:
      - {toss: 3, as: heads}
      - cases: heads
        results:
          3: {destroy: {side: opponent, kind: monster, count: all}}
          2: {discard: {side: opponent, random: true}}
          1: {destroy: {side: you, count: 1}}
          0: {discard: {count: all}}
