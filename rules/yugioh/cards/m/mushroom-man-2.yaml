name: 'Mushroom Man #2'
effects:
  - {name: drain, when: {standby-phase: you}, do: {damage: 300, player: you}}
  - {name: give, when: {end-phase: you}, optional: true, cost: {pay-life: 500}, do: {take-control: {of: self, face: up}, player: opponent}}
