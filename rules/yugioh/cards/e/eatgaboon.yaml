name: Eatgaboon
effects:
  - when: {summoned: opponent, how: [normal, flip]}
    do: {destroy: {of: subject, atk: {max: 500}}}
