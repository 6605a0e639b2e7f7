name: Raigeki
effects:
  - do: {destroy: {side: opponent, kind: monster, count: all}}
