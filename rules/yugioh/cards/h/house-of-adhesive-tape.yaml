name: House of Adhesive Tape
effects:
  - when: {summoned: opponent, how: [normal, flip]}
    target: {of: subject, def: {max: 500}}
    do: {destroy: {of: target, def: {max: 500}}}
