name: Elemental HERO Captain Gold
effects:
  - {from: hand, cost: {discard: self, to: graveyard}, do: {to-hand: {from: deck, name: Skyscraper}}}
  - {automatic: true, if: {none: {name: Skyscraper}}, do: {destroy: self}}
