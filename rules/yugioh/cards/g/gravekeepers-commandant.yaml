name: Gravekeeper's Commandant
effects:
  - {from: hand, cost: {discard: self, to: graveyard}, do: {to-hand: {from: deck, name: Necrovalley}}}
