name: Morphtransition
effects:
  - when: {attacked: {archetype: Morphtronic, yours: true, face: up}}
    targets: {foe: attacker, yours: attack-target}
    do: {negate-attack: true, and: {change-position: {of: yours, face: up}}}
