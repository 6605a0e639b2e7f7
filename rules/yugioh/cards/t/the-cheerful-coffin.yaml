name: The Cheerful Coffin
effects:
  - do: {discard: {kind: monster, count: {max: 3}}}
