name: Overworked
effects:
  - do: {destroy: {kind: monster, face: up, where: {compare: {atk: candidate}, above: {atk: candidate, value: original}}, count: all}}
