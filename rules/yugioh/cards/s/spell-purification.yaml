name: Spell Purification
effects:
  - {cost: {discard: {count: 1}}, do: {destroy: {kind: spell, subtype: continuous, face: up, count: all}}}
