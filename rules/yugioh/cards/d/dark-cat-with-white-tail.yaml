name: Dark Cat with White Tail
effects:
  - when: {flipped: self}
    targets:
      theirs: {side: opponent, kind: monster, count: 2}
      own: {side: you, kind: monster, where: {compare: {count: {side: opponent, kind: monster}}, min: 2}}
    do: {to-hand: target}
