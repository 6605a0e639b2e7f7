name: Shadow Ghoul
effects:
  - continuous: {gain: {atk: {count: {from: graveyard, kind: monster}, times: 100}}}
