name: Krebons
effects:
  - {when: {attacked: self}, optional: true, cost: {pay-life: 800}, do: negate-attack}
