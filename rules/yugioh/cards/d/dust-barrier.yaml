name: Dust Barrier
needs-history: how many standby phases it has stayed for
effects:
  - continuous: {to: {kind: monster, face: up, subtype: normal}, immune: {against: effects, by: opponent, by-card: {kind: spell}}}
  - {automatic: true, always: true, when: {standby-phase: you}, if: {compare: own-turns, equals: 2}, do: {destroy: self}}
