name: Card Destruction
effects:
  - do: {who: both, discard: {count: all}, as: gone, then: {draw: {count: gone}}}
    if: {compare: {count: {from: deck}}, min: {count: {from: hand, except: self}}}
errata:
  - until: 2005-08-31
    erratum: It may be activated though its own player has too few cards to draw.
    revise: {1: {if: null}}
