name: Ectoplasmer
effects:
  - when: end-phase
    from: field
    do: {who: turn-player, tribute: {face: up}, as: fuel, and: {damage: {atk: fuel, value: printed, half: true}}}
