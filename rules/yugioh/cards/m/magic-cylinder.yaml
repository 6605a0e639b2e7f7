name: Magic Cylinder
nicknames: cylinder
effects:
  - when: {attack-declared: opponent}
    target: attacker
    do: {negate-attack: true, and: {damage: {atk: target}}}
