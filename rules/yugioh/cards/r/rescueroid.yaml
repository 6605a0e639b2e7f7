name: Rescueroid
effects:
  - when: {destroyed-by-battle: {archetype: roid}, player: you, to: graveyard}
    optional: true
    do: {to-hand: subject, if: {is: {face: up, yours: true}}, required: true}
