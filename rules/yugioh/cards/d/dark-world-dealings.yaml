name: Dark World Dealings
nicknames: dealings
effects:
  - if: [{exists: {from: deck}}, {exists: {from: deck, side: opponent}}]
    do: {who: both, draw: 1, then: {discard: {count: 1}}}
