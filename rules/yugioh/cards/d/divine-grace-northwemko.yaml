name: Divine Grace - Northwemko
effects:
  - when: {summoned: self, how: ritual}
    target: {face: up, except: self, spent: false, count: {max: {materials-used: self}}}
    do:
      apply:
        to: {of: self, face: up}
        effects: {continuous: {immune: {against: destruction, cause: effect}}}
        until: {no-longer: {exists: {of: target, face: up}}}
