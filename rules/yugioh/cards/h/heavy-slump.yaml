name: Heavy Slump
effects:
  - if: {compare: {count: {from: hand, side: opponent}}, min: 8}
    do: {to-deck: {from: hand, side: opponent, count: all}, then: {draw: 2, player: opponent}}
