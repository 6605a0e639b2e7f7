name: Cold Enchanter
effects:
  - {cost: {discard: {count: 1}}, target: {kind: monster, face: up}, do: {add-counter: ice, on: target}}
  - continuous: {gain: {atk: {counters: ice, on: {from: field}, times: 300}}}
