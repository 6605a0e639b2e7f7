name: Assault Beast
effects:
  - {from: hand, cost: {discard: self, to: graveyard}, do: {to-hand: {from: deck, name: Assault Mode Activate}}}
