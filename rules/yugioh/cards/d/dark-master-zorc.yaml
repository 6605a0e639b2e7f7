name: Dark Master - Zorc
nicknames: zorc
effects:
  - do:
      roll: 1
      and:
        cases: rolled
        results:
          1-2: {destroy: {side: opponent, kind: monster, count: all}}
          3-5: {destroy: {side: opponent, kind: monster}}
          6: {destroy: {side: you, kind: monster, count: all}}
errata:
  - from: 2012-09-29
    erratum: It may roll only once in a turn.
    revise: {1: {limit: turn}}
