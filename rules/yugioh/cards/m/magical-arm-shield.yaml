name: Magical Arm Shield
effects:
  - when: {attack-declared: opponent}
    if: {exists: {side: you, kind: monster}}
    target: {side: opponent, kind: monster, face: up, except: attacker}
    do: {take-control: {of: target, face: up}, until: battle-phase-ends, and: {redirect-attack: target, at-once: true}}
