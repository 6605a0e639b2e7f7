name: Order to Smash
effects:
  - if: {exists: {side: opponent, kind: [spell, trap]}}
    target: {side: you, kind: monster, subtype: normal, level: {max: 2}, not: {subtype: token}}
    do: {tribute: {of: target, face: up}, and: {destroy: {side: opponent, kind: [spell, trap], count: {min: 1, max: 2}}}}
