name: Hecatrice
effects:
  - {from: hand, cost: {discard: self, to: graveyard}, do: {to-hand: {from: deck, name: "Valhalla, Hall of the Fallen"}}}
