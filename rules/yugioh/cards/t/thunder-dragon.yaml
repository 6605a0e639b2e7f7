name: Thunder Dragon
effects:
  - {from: hand, cost: {discard: self}, do: {to-hand: {from: deck, name: Thunder Dragon, count: {max: 2}}}}
errata:
  - until: 2005-08-31
    erratum: It may add no copy, even if there is one.
    revise: {1: {do: {to-hand: {from: deck, name: Thunder Dragon, count: {min: 0, max: 2}}}}}
