name: Mask of Brutality
effects:
  - continuous: {to: host, gain: {atk: 1000, def: -1000}}
  - {automatic: true, always: true, when: {standby-phase: you}, do: {upkeep: {pay-life: 1000}}}
