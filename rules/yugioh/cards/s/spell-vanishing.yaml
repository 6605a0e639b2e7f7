name: Spell Vanishing
effects:
  - answers: {kind: spell, card-activation: true}
    cost: {discard: {count: 2}}
    do:
      negate-activation: true
      and:
        - destroy: answered
        - look: {from: [hand, deck]}
        - send: {from: [hand, deck], side: opponent, same: {name: answered}, count: all}
