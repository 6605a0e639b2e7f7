name: Black Dragon's Chick
effects:
  - {cost: {send: self}, do: {special-summon: {from: hand, name: Red-Eyes Black Dragon}}}
