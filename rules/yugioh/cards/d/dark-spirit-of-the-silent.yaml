name: Dark Spirit of the Silent
note: The forced attack wrongly uses up one of that monster's own, and is wrongly stopped if an effect forbids it to attack.
effects:
  - when: {attack-declared: opponent}
    target: {side: opponent, kind: monster, face: up, except: attacker}
    do:
      - {change-position: {of: target, face: up}, to: attack, required: false}
      - {redirect-attack: same, attacker: {of: target, position: attack}, required: false, else: negate-attack}
