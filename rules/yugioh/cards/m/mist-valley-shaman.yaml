name: Mist Valley Shaman
effects:
  - {limit: turn, cost: {to-hand: {side: you, kind: monster, except: self}}, do: {apply: {gain: {atk: 500}, until: turn}}}
