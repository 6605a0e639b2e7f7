name: Alien Hunter
effects:
  - when: {destroys-by-battle: self}
    if: [{battling-as: attacker}, {compare: {counters: A, on: victim, value: last}, min: 1}]
    optional: true
    do: {attack-again: self}
