name: All-Out Attacks
effects:
  - from: field
    when: {summoned: any, how: special}
    do: [{change-position: subject, to: attack}, {apply: {to: subject, must-attack: true, until: turn}}]
