name: Gladiator Beast Torax
effects:
  - use: tagged-in
    name: draw
    when: battle-phase-ends
    and: {battled: true}
    optional: true
    cost: {to-deck: self}
    do: {draw: 1}
