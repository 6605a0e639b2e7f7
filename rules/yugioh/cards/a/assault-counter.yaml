name: Assault Counter
effects:
  - answers: [{card-activation: true}, {kind: monster}]
    if: {exists: {side: you, kind: monster, archetype: /Assault Mode}}
    do: {negate-activation: true, and: {destroy: answered}}
