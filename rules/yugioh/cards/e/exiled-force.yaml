name: Exiled Force
nicknames: exiled
effects:
  - {cost: {tribute: self}, target: {kind: monster}, do: {destroy: target}}
