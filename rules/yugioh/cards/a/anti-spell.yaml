name: Anti-Spell
effects:
  - answers: {kind: spell, card-activation: true}
    cost: {remove-counter: spell, among: {side: you}, count: 2}
    do: {negate-activation: true, and: {destroy: answered}}
