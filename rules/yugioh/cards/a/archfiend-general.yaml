name: Archfiend General
effects:
  - {from: hand, cost: {discard: self, to: graveyard}, do: {to-hand: {from: deck, name: Pandemonium}}}
  - {automatic: true, if: {none: {name: Pandemonium}}, do: {destroy: self}}
