name: Froggy Forcefield
effects:
  - when: {attacked: {archetype: Frog, yours: true, face: up}}
    do: {destroy: {side: opponent, position: attack, count: all}}
