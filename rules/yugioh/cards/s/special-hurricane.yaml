name: Special Hurricane
effects:
  - {cost: {discard: {count: 1}}, do: {destroy: {kind: monster, summoned: special, count: all}}}
