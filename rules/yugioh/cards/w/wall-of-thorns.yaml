name: Wall of Thorns
effects:
  - when: {attacked: {race: Plant, yours: true, face: up}}
    do: {destroy: {side: opponent, position: attack, count: all}}
