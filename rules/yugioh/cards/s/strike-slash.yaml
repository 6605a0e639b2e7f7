name: Strike Slash
effects:
  - when: {attack-declared: you}
    do: {apply: {to: {of: attacker, face: up}, gain: {atk: 700}, piercing: true, until: end-phase}}
