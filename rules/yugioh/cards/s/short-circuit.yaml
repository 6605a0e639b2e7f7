name: Short Circuit
effects:
  - {if: {compare: {count: {side: you, kind: monster, archetype: Batteryman}}, min: 3}, do: {destroy: {side: opponent, count: all}}}
