name: Lightsworn Barrier
effects:
  - name: activate
  - &guard
    name: negate
    when: {attacked: {archetype: Lightsworn, yours: true, face: up}}
    cost: {mill: 2}
    target: attacker
    do: negate-attack
  - {<<: *guard, from: field, optional: true}
