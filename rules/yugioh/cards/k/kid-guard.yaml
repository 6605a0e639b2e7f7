name: Kid Guard
effects:
  - when: {attack-declared: opponent}
    cost: {tribute: {name: Hero Kid}}
    do: {negate-attack: true, then: {to-hand: {from: deck, kind: monster, archetype: Elemental HERO}, required: true}}
