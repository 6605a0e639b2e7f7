name: Thunder Dragon
effects:
  - {from: hand, cost: {discard: self}, do: {to-hand: {from: deck, name: Thunder Dragon, count: {max: 2}}}}
