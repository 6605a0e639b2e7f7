name: Disarm
effects:
  - answers: {kind: spell, card-activation: true}
    do: {to-deck: {from: hand, archetype: Gladiator Beast}, and: {negate-activation: true, and: {destroy: answered}}}
