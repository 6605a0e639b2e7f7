name: Scrap-Iron Scarecrow
effects:
  - when: {attack-declared: opponent}
    target: attacker
    do: [negate-attack, then, {set-card: self, required: false}]
