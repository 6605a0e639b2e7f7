name: Flash Assailant
effects:
  - continuous: {gain: {atk: &loss {count: {from: hand}, times: -400}, def: *loss}}
