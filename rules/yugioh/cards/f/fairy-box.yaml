name: Fairy Box
effects:
  - when: {attack-declared: opponent}
    from: field
    do: {toss: true, if: {exists: {of: attacker, face: up}}, and: {apply: {to: attacker, fix: {atk: 0}, until: battle-phase-ends}}}
  - {when: {standby-phase: you}, automatic: true, always: true, do: {upkeep: {pay-life: 500}}}
