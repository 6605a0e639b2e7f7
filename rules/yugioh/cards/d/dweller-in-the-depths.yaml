name: Dweller in the Depths
effects:
  - continuous: {gain: {atk: {count: {side: you, from: spells, kind: spell, subtype: continuous}, times: 300}}}
