name: Red Ogre
effects:
  - when: {summoned: self, how: normal}
    optional: true
    cost: {send: {from: hand, count: {min: 1}}}
    target: {count: {count: paid}}
    do: {to-hand: target}
