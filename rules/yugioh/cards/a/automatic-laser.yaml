name: Automatic Laser
effects:
  - when: {summoned: opponent, how: [normal, special]}
    cost: {reveal: {from: hand, name: Iron Core of Koa'ki Meiru}}
    do: {destroy: {of: subject, kind: monster, atk: {min: 1000}}}
