name: Ice Master
effects:
  - {procedure: own, cost: {tribute: {attribute: WATER, count: 2}}}
  - {name: freeze, limit: turn, target: {kind: monster, face: up}, do: {add-counter: ice, on: target}}
  - {name: shatter, cost: {tribute: self}, do: {destroy: {kind: monster, counters: ice, count: all}}}
