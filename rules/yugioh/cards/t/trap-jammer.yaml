name: Trap Jammer
effects:
  - answers: {by: opponent, kind: trap, card-activation: true}
    if: {during: battle}
    do: {negate-activation: true, and: {destroy: answered}}
