name: Tail Swipe
effects:
  - target: {side: you, kind: monster, race: Dinosaur, level: {min: 5}}
    do:
      to-hand: {side: opponent, kind: monster, any: [{face: down}, {level: {max: {level: target, minus: 1}}}], count: {max: 2}}
      if: {exists: {of: target, face: up, race: Dinosaur}}
      required: true
