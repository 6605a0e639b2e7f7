name: Crimson Ninja
effects:
  - when: {flipped: self}
    target: {from: spells, any: [{face: down}, {kind: trap}]}
    do: [{reveal: {of: target, face: down}, required: false}, {destroy: {of: target, kind: trap}, required: false}]
