name: Breath of Light
effects:
  - do: {destroy: {kind: monster, race: Rock, count: all}}
