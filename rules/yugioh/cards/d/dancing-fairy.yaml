name: Dancing Fairy
effects:
  - {when: {standby-phase: you}, if: &resting {is: {position: defense, face: up}}, do: {gain-life: 1000, if: *resting}}
