name: Big Wave Small Wave
effects:
  - do:
      destroy: {side: you, kind: monster, attribute: WATER, face: up, count: all}
      as: lost
      then: {special-summon: {from: hand, attribute: WATER, count: {max: {count: lost}}}, optional: true}
