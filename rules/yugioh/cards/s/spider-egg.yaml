name: Spider Egg
effects:
  - when: {attack-declared: opponent}
    if: [{attack: direct}, {compare: {count: {from: graveyard, race: Insect}}, min: 3}]
    do:
      negate-attack: true
      if: {compare: {free-slots: monsters}, min: 3}
      required: true
      and: {summon-token: Spider Token, count: 3, position: attack, required: true}
