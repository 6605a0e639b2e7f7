name: Trap Hole
effects:
  - when: {summoned: opponent, how: [normal, flip]}
    target: {of: subject, atk: {min: 1000}}
    do: {destroy: {of: target, atk: {min: 1000}}}
