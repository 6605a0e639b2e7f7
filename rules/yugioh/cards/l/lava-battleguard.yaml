name: Lava Battleguard
effects:
  - continuous: {gain: {atk: {count: {side: you, name: Swamp Battleguard}, times: 500}}}
