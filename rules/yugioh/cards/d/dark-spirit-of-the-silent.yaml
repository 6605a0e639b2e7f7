name: Dark Spirit of the Silent
known-wrong: The forced attack uses up one of that monster's own here and is stopped by a ban on attacking, though by its rulings neither is so.
effects:
  - when: {attack-declared: opponent}
    target: {side: opponent, kind: monster, face: up, except: attacker}
    do:
      - {change-position: {of: target, face: up}, to: attack, required: false}
      - {redirect-attack: same, attacker: {of: target, position: attack}, required: false, else: negate-attack}
errata:
  - until: 2005-08-31
    erratum: It may be activated at any time in the battle step while an attack is under way.
    revise: {1: {when: null, turn: opponent, if: {exists: {of: attacker, attacking: true}}}}
