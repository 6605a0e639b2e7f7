name: Dark Spirit of the Silent
effects:
  - when: {attack-declared: opponent}
    target: {side: opponent, kind: monster, face: up, except: attacker}
    do:
      - {change-position: {of: target, face: up}, to: attack, required: false}
      - {redirect-attack: same, attacker: {of: target, position: attack}, required: false, else: negate-attack}
