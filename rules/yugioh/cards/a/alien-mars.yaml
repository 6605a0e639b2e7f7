name: Alien Mars
effects:
  - continuous: {to: {kind: monster, counters: A, not: {name: Alien Mars}}, negated: true}
