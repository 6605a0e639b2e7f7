name: Dimensional Prison
nicknames: [d prison, d-prison, d.prison, dprison, prison]
effects:
  - when: {attack-declared: opponent}
    target: attacker
    do: {banish: target, if: {exists: {of: target, attacking: true}}, required: true}
