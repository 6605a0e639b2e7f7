name: Mind Wipe
effects:
  - if: {compare: {count: {from: hand, side: opponent}}, min: 1, max: 3}
    do: {who: opponent, to-deck: {from: hand, count: all}, as: back, then: {draw: {count: back}}}
