name: Treasure Map
effects:
  - answers: {could: to-hand, would: {take-from: {of: self}}}
    do: {draw: 2, then: {discard: {count: 1}}}
