name: Mirror of Oaths
effects:
  - when: {summoned: any, by: opponent, how: special, from: deck}
    do: {destroy: subject, and: {draw: 1, required: true}}
