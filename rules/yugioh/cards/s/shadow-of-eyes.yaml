name: Shadow of Eyes
effects:
  - when: [{is-set: opponent, how: [fighter, special]}, {changes-position: opponent, to: set}]
    target: {of: subject, face: down}
    do: {change-position: {of: target, face: down}, to: attack, quietly: flip}
