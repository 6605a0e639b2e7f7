name: Double Tag Team
effects:
  - when: {summoned: {archetype: Gladiator Beast, face: up}, how: special, by: you}
    do: {special-summon: {from: [hand, deck], archetype: Gladiator Beast, level: {max: 4}}}
