name: Swamp Battleguard
effects:
  - continuous: {gain: {atk: {count: {side: you, name: Lava Battleguard}, times: 500}}}
