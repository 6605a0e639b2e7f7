name: Morphing Jar
nicknames: [morphing, morph jar]
effects:
  - when: {flipped: self}
    do: [{discard: {side: both, count: all}}, then, {draw: 5, player: both}]
