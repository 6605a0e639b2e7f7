name: Rainbow Path
effects:
  - when: {attack-declared: opponent}
    cost: {send: {side: you, from: spells, archetype: Crystal Beast, face: up}}
    target: attacker
    do: {negate-attack: true, then: {to-hand: {from: deck, name: [Rainbow Dragon, Rainbow Dark Dragon]}, optional: true}}
