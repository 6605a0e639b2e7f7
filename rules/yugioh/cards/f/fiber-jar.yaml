name: Fiber Jar
effects:
  - when: {flipped: self}
    do: [{to-deck: {from: [hand, field, graveyard], side: both, spent: false, count: all}}, then, {draw: 5, player: both}]
