name: Riryoku
effects:
  - target: {kind: monster, face: up, count: 2}
    do:
      pick: {of: target, face: up, count: 1}
      as: giver
      and:
        apply: {to: giver, fix: {atk: {atk: giver, half: true}}, until: turn}
        and: {apply: {to: {of: target, except: giver, face: up}, gain: {atk: {atk: giver}}, until: turn}}
