name: King of the Swamp
nicknames: kots
effects:
  - {use: fusion-substitute}
  - {from: hand, cost: {discard: self, to: graveyard}, do: {to-hand: {from: deck, name: Polymerization}}}
