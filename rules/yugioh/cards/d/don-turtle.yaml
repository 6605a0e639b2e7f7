name: Don Turtle
effects:
  - when: {summoned: self, how: [normal, flip]}
    optional: true
    do: {special-summon: {from: hand, name: Don Turtle, count: {min: 1}}}
