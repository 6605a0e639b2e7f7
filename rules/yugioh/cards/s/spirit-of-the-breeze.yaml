name: Spirit of the Breeze
effects:
  - {when: {standby-phase: you}, if: &upright {is: {position: attack}}, do: {gain-life: 1000, if: *upright}}
