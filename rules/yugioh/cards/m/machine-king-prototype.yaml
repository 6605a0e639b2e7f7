name: Machine King Prototype
effects:
  - continuous: {gain: {atk: &others {count: {race: Machine, except: self}, times: 100}, def: *others}}
