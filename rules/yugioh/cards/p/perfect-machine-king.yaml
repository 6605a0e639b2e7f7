name: Perfect Machine King
effects:
  - continuous: {gain: {atk: {count: {race: Machine, except: self}, times: 500}}}
