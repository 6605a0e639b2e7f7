name: Feather Wind
effects:
  - answers: {card-activation: true}
    if: {exists: {side: you, name: Elemental HERO Avian}}
    do: {negate-activation: true, and: {destroy: answered}}
