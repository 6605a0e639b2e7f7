name: Infinity Dark
gemini: true
effects:
  - when: {attack-declared: self}
    if: {is: {gemini-status: true}}
    optional: true
    target: {side: opponent, kind: monster, face: up}
    do: {change-position: {of: target, face: up}}
