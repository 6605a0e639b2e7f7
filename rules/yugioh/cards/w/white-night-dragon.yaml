name: White Night Dragon
effects:
  - name: negate
    answers: {kind: [spell, trap], card-activation: true, targets: self}
    mandatory: true
    do: {negate-activation: true, and: {destroy: answered}}
  - name: guard
    when: {attacked: {face: up, except: self}, player: you}
    optional: true
    cost: {send: {side: you, from: spells}}
    do: {redirect-attack: self}
