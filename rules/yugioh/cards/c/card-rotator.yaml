name: Card Rotator
effects:
  - {cost: {send: {from: hand, except: self}}, do: {change-position: {side: opponent, kind: monster, count: all}}}
