name: Little-Winguard
effects:
  - {when: {end-phase: you}, limit: turn, optional: true, do: {change-position: self}}
