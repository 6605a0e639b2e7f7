name: Ambush Fangs
effects:
  - when: {attacked: {archetype: Venom, yours: true, face: up}}
    target: attacker
    do: {negate-attack: true, and: end-battle-phase, then: {add-counter: venom, on: target}}
