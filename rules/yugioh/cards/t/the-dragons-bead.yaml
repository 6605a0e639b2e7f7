name: The Dragon's Bead
effects:
  - name: activate
  - &bead
    name: negate
    answers: {kind: trap, card-activation: true, targets: {from: monsters, race: Dragon, face: up}}
    cost: {discard: {count: 1}}
    do: {negate-effect: true, and: {destroy: answered}}
  - {<<: *bead, from: field, quick: true}
