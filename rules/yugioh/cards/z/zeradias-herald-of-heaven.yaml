name: Zeradias, Herald of Heaven
effects:
  - {from: hand, cost: {discard: self, to: graveyard}, do: {to-hand: {from: deck, name: The Sanctuary in the Sky}}}
  - {automatic: true, if: {none: {name: The Sanctuary in the Sky}}, do: {destroy: self}}
