name: Reptilianne Gorgon
effects:
  - when: {battled: self}
    if: [{battling-as: attacker}, {attack: on-a-card}]
    do: {apply: {to: {of: attack-target, face: up}, fix: {atk: 0}, cannot: change-position}}
