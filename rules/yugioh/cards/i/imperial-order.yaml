name: Imperial Order
effects:
  - continuous:
      - {to: {kind: spell}, negated: true}
      - silence: {kind: spell, from: field}
  - {name: upkeep, when: {standby-phase: you}, automatic: true, always: true, do: {upkeep: {pay-life: 700}}}
errata:
  - from: 2017-03-30
    erratum: Its upkeep is due in both players' standby phases, and must be paid if it can be.
    revise: {upkeep: {when: standby-phase, do: {upkeep: {pay-life: 700}, forced: true}}}
