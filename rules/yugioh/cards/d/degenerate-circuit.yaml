name: Degenerate Circuit
effects:
  - {automatic: true, always: true, when: {standby-phase: you}, do: {upkeep: {pay-life: 500}, forced: true}}
  - continuous: {to: {kind: monster}, instead: {of: going-to-hand, goes: banished}}
