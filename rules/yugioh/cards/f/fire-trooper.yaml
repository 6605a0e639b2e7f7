name: Fire Trooper
effects:
  - {when: {summoned: self}, optional: true, cost: {send: self}, do: {damage: 1000}}
