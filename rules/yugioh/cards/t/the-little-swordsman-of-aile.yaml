name: The Little Swordsman of Aile
effects:
  - {cost: {tribute: {except: self}}, do: {apply: {gain: {atk: 700}, until: turn}}}
