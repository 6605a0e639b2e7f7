name: Enraged Muka Muka
effects:
  - continuous: {gain: {atk: &held {count: {from: hand}, times: 400}, def: *held}}
