name: The Law of the Normal
effects:
  - if:
      - {compare: {count: {side: you, kind: monster, subtype: normal, level: {max: 2}}}, min: 5}
    do:
      - {discard: {side: both, count: all}, required: false}
      - destroy: {except: self, not: {kind: monster, face: up, subtype: normal, level: {max: 2}}, count: all}
