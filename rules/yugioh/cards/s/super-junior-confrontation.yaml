name: Super Junior Confrontation
effects:
  - when: {attack-declared: opponent}
    do:
      - {pick: {side: opponent, position: attack, lowest: atk}, as: smallest}
      - {pick: {side: you, position: defense, face: up, lowest: def}, as: weakest}
      - redirect-attack: weakest
        attacker: smallest
        at-once: true
        required: false
        and: {later: {when: battle-ends, until: turn, do: end-battle-phase}}
