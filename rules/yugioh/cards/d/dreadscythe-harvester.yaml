name: Dreadscythe Harvester
effects:
  - {cost: {tribute: {race: Insect, except: self}}, do: {apply: {gain: {atk: 500}, until: turn}}}
