name: Gravekeeper's Assailant
effects:
  - when: {attack-declared: self}
    if: {exists: {name: Necrovalley}}
    optional: true
    target: {side: opponent, kind: monster, face: up}
    do: {change-position: {of: target, face: up}}
