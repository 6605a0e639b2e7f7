name: Magic Jammer
nicknames: jammer
effects:
  - answers: {kind: spell, card-activation: true}
    cost: {discard: {count: 1}}
    do: {negate-activation: true, and: {destroy: answered}}
