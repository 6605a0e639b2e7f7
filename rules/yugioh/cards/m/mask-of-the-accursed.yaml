name: Mask of the Accursed
effects:
  - continuous: {to: host, cannot: attack}
  - {when: {standby-phase: you}, from: spells, do: {damage: 500, player: {controller: host}}}
