name: Fairy Wind
effects:
  - if: {exists: &shown {kind: [spell, trap], face: up, except: self, not: {spent: true}}}
    do:
      destroy: {kind: [spell, trap], face: up, except: self, count: all}
      required: false
      as: blown
      and: {damage: {count: blown, times: 300}, player: both}
