name: Aqua Chorus
effects:
  - {name: activate, counts-as: spell-stats}
  - continuous:
      to: {kind: monster, face: up, where: {exists: {kind: monster, face: up, except: candidate, same: {name: candidate}}}}
      gain: {atk: 500, def: 500}
