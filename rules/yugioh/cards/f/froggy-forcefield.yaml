name: Froggy Forcefield
effects:
  - when: {attacked: {archetype: Frog, yours: true, face: up, not: {name: Frog the Jam}}}
    do: {destroy: {side: opponent, position: attack, count: all}}
