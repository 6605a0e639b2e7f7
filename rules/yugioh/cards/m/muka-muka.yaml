name: Muka Muka
effects:
  - continuous: {gain: {atk: &held {count: {from: hand}, times: 300}, def: *held}}
