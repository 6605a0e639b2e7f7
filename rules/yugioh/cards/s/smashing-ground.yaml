name: Smashing Ground
nicknames: smashing
effects:
  - do: {destroy: {side: opponent, kind: monster, highest: def}}
