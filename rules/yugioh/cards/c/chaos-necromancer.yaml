name: Chaos Necromancer
effects:
  - continuous: {base: {atk: {count: {from: graveyard, kind: monster}, times: 300}}}
