name: Exile of the Wicked
effects:
  - do: {destroy: {kind: monster, race: Fiend, count: all}}
