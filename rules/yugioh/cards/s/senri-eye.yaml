name: Senri Eye
effects:
  - {when: {standby-phase: you}, from: spells, optional: true, cost: {pay-life: 100}, do: {look: {top: 1, side: opponent}}}
