name: Tribute to The Doomed
nicknames: tttd
effects:
  - {cost: {discard: {count: 1}}, target: {kind: monster}, do: {destroy: target}}
