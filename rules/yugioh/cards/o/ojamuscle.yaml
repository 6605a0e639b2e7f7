name: Ojamuscle
effects:
  - target: {kind: monster, face: up, name: Ojama King}
    do:
      destroy: {kind: monster, archetype: Ojama, except: target, count: all}
      as: lost
      and: {apply: {to: {of: target, face: up}, gain: {atk: {count: lost, times: 1000}}}}
