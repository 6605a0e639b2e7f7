name: Fiend's Sanctuary
effects:
  - do:
      summon-token: Metal Fiend Token
      with:
        cannot: attack
        instead: {of: damage, cause: battle, reflected: true}
        effects: {automatic: true, always: true, when: {standby-phase: you}, do: {upkeep: {pay-life: 1000}}}
