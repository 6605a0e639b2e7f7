name: Really Eternal Rest
effects:
  - do: {destroy: {kind: monster, equipped-with: {equipped: true}, count: all}}
