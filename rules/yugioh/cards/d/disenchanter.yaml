name: Disenchanter
effects:
  - limit: turn
    target: {kind: spell, face: up}
    do: {remove-counter: spell, among: {from: field}, and: {to-hand: target, required: true}}
