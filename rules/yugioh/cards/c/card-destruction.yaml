name: Card Destruction
effects:
  - do: {who: both, discard: {count: all}, as: gone, then: {draw: {count: gone}}}
    if: {compare: {count: {from: deck}}, min: {count: {from: hand, except: self}}}
