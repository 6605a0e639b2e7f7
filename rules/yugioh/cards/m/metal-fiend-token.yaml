name: Metal Fiend Token
effects:
  - {always: true, continuous: {cannot: attack, instead: {of: damage, cause: battle, reflected: true}}}
  - {automatic: true, always: true, when: {standby-phase: you}, do: {upkeep: {pay-life: 1000}}}
