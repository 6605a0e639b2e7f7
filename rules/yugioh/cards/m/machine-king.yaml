name: Machine King
effects:
  - continuous: {gain: {atk: {count: {race: Machine}, times: 100}}}
