name: Garlandolf, King of Destruction
effects:
  - when: {summoned: self, how: ritual}
    do:
      destroy: {kind: monster, face: up, def: {max: {atk: self}}, except: self, count: all}
      if: {is: {face: up}}
      as: lost
      and: {apply: {gain: {atk: {count: lost, times: 100}}, lost-if-negated: true}}
