name: Gearfried the Iron Knight
nicknames: gearfried
effects:
  - {automatic: true, when: {equipped: any, other: self}, do: {destroy: subject}}
errata:
  - from: unknown
    erratum: Its effect is a trigger, which starts a chain.
    revise: {1: {automatic: null}}
