name: Introduction to Gallantry
effects:
  - if: {compare: {count: {from: hand, side: opponent}}, min: 5}
    do: {discard: {side: opponent, random: true}}
