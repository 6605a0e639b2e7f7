name: Gladiator Lash
effects:
  - when: {summoned: {archetype: Gladiator Beast, face: up}, how: special, by: you}
    do: {who: opponent, discard: {count: 1}}
