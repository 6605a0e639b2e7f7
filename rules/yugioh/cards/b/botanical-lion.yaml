name: Botanical Lion
effects:
  - continuous: {gain: {atk: {count: {side: you, race: Plant}, times: 300}}}
  - continuous: {immune: {against: control-change}}
