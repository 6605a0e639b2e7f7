name: White Night Dragon
note: In 2010 there is a replay if its second effect is negated. Here the attack wrongly goes on.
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
