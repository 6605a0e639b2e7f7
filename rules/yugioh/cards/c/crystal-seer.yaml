name: Crystal Seer
effects:
  - when: {flipped: self}
    do:
      look: {top: 2}
      as: seen
      if: {compare: {count: {from: deck}}, min: 2}
      and: [{to-hand: {of: seen, count: 1}, else: {send: {of: seen, count: 1}}}, {to-deck: {of: seen, from: deck}, place: bottom}]
