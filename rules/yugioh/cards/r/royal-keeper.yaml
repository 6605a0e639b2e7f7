name: Royal Keeper
effects:
  - {name: hide, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}
  - {name: rise, when: {flipped: self}, do: {apply: {gain: {atk: 300, def: 300}, until: turn}}}
