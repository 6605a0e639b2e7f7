name: Drastic Drop Off
effects:
  - when: [{drawn: opponent}, {added-to-hand: opponent, from: deck}]
    do: {who: opponent, discard: {of: subject, from: hand, count: 1}}
