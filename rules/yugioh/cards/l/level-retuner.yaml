name: Level Retuner
effects:
  - target: {side: you, face: up, level: {min: 2}}
    do:
      if: {exists: {of: target, face: up}}
      choose:
        1: {apply: {to: {of: target, level: {min: 2}}, gain: {level: -1}}}
        2: {apply: {to: {of: target, level: {min: 3}}, gain: {level: -2}}}
