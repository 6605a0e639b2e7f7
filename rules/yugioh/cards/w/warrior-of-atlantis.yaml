name: Warrior of Atlantis
effects:
  - {from: hand, cost: {discard: self, to: graveyard}, do: {to-hand: {from: deck, name: A Legendary Ocean, printed: true}}}
