name: Malice Dispersion
effects:
  - {cost: {discard: {count: 1}}, do: {destroy: {kind: trap, subtype: continuous, face: up, count: all}}}
