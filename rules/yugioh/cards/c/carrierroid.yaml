name: Carrierroid
effects:
  - answers: {by: opponent, targets: &yours {side: you, kind: [spell, trap]}, would: {destroy: *yours}}
    cost: {discard: {from: hand}}
    do: {negate-activation: true, and: {destroy: answered}}
