name: Dragon Master Knight
limits: no-special-summon
fusion: [{name: Black Luster Soldier}, {name: Blue-Eyes Ultimate Dragon}]
effects:
  - continuous: {gain: {atk: {count: {side: you, kind: monster, race: Dragon, except: self}, times: 500}}}
