name: Level Retuner
effects:
  - target: {side: you, face: up, level: {min: 2}}
    do:
      declare: {min: 1, max: {level: target, minus: 1, at-most: 2}}
      if: {exists: {of: target, face: up}}
      as: levels
      and: {apply: {to: target, gain: {level: {number: levels, times: -1}}}}
