name: Trap Dustshoot
nicknames: dustshoot
effects:
  - if: {compare: {count: {from: hand, side: opponent}}, min: 4}
    do: {to-deck: {from: hand, side: opponent, kind: monster}, required: false}
