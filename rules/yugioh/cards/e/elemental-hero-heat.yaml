name: Elemental HERO Heat
effects:
  - continuous: {gain: {atk: {count: {side: you, kind: monster, archetype: Elemental HERO}, times: 200}}}
