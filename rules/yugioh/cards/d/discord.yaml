name: Discord
needs-history: how long it has been face-up
effects:
  - {pledge: {later: {when: {end-phase: you}, count: 3, do: {send: self}}}}
  - continuous: {player: both, cannot: synchro-summon}
