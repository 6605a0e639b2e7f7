name: Draining Shield
effects:
  - when: {attack-declared: opponent}
    target: attacker
    do: {negate-attack: true, and: {gain-life: {atk: target}}}
