name: Messenger of Peace
effects:
  - continuous: {to: {kind: monster, atk: {min: 1500}}, cannot: declare-attack}
  - {when: {standby-phase: you}, automatic: true, always: true, do: {upkeep: {pay-life: 100}}}
