name: Neo Space Pathfinder
effects:
  - {from: hand, cost: {discard: self, to: graveyard}, do: {to-hand: {from: [deck, graveyard], name: Neo Space}}}
