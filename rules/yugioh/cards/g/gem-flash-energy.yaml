name: Gem Flash Energy
effects:
  - {from: field, when: {standby-phase: you}, do: {damage: {count: {kind: spell, subtype: continuous, face: up}, times: 300}}}
