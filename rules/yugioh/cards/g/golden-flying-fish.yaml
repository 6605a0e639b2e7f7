name: Golden Flying Fish
effects:
  - {cost: {tribute: {race: Fish, except: self}}, target: {from: field}, do: {destroy: target}}
