name: Parry
effects:
  - answers: {kind: trap, card-activation: true}
    do: {to-deck: {from: hand, archetype: Gladiator Beast}, and: {negate-activation: true, and: {destroy: answered}}}
