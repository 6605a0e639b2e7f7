name: Chaos Burst
effects:
  - when: {attack-declared: opponent}
    cost: {tribute: {kind: monster}}
    target: attacker
    do: {destroy: {of: target, attacking: true}, then: {damage: 1000}}
