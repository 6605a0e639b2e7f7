name: Armed Ninja
effects:
  - when: {flipped: self}
    target: {from: spells, any: [{face: down}, {kind: spell}]}
    do: [{reveal: {of: target, face: down}, required: false}, {destroy: {of: target, kind: spell}, required: false}]
