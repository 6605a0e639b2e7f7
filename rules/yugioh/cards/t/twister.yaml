name: Twister
effects:
  - {cost: {pay-life: 500}, target: {kind: [spell, trap], face: up}, do: {destroy: target}}
