name: Ground Spider
effects:
  - when: {summoned: any, how: [normal, special], by: opponent}
    limit: turn
    if: [{is: {position: defense}}, {not: {during: damage-step}}]
    optional: true
    do: {change-position: {of: subject, position: attack}, to: defense}
