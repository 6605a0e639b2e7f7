name: Powered Tuner
effects:
  - continuous: {gain: {atk: {count: {kind: monster, subtype: tuner}, times: 500}}}
