name: Tribute to The Doomed
effects:
  - {cost: {discard: {count: 1}}, target: {kind: monster}, do: {destroy: target}}
