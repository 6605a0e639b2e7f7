name: Darklord Marie
effects:
  - {when: {standby-phase: you}, from: graveyard, do: {gain-life: 200, if: {exists: self}}}
