name: Offering to the Immortals
effects:
  - when: {attack-declared: opponent}
    if: [{attack: direct}, {compare: {life: you}, max: 3000}]
    do:
      negate-attack: true
      and:
        summon-token: Ceremonial Token
        count: 2
        required: true
        and: {to-hand: {from: deck, archetype: Earthbound Immortal}, required: true}
