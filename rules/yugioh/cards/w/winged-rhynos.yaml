name: Winged Rhynos
effects:
  - {answers: {kind: trap, card-activation: true}, do: {to-hand: {of: self, face: up}}}
