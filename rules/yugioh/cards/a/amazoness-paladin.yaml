name: Amazoness Paladin
effects:
  - continuous: {gain: {atk: {count: {side: you, kind: monster, archetype: Amazoness}, times: 100}}}
