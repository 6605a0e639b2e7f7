name: Harpie Queen
effects:
  - {from: [monsters, graveyard], continuous: {becomes: {name: Harpie Lady}}}
  - {from: hand, cost: {discard: self, to: graveyard}, do: {to-hand: {from: deck, name: Harpies' Hunting Ground}}}
