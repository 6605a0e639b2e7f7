name: Graverobber's Retribution
effects:
  - {from: field, when: {standby-phase: you}, do: {damage: {count: {from: banished, side: opponent, kind: monster}, times: 100}}}
