name: Crystal Beast Cobalt Eagle
being: {kind: spell, subtype: continuous}
effects:
  - {limit: turn, target: {side: you, archetype: Crystal Beast, face: up}, do: {to-deck: {of: target, face: up}, place: top}}
  - use: crystal-beast
