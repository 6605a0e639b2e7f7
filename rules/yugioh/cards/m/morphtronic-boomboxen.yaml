name: Morphtronic Boomboxen
effects:
  - {if: {is: {position: attack}}, continuous: {attacks: 2}}
  - when: {attacked: {archetype: Morphtronic, face: up, yours: true}}
    if: {is: {position: defense, negated: false}}
    optional: true
    limit: turn
    do: negate-attack
