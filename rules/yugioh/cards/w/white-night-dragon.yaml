name: White Night Dragon
known-wrong: The attack goes on here if its second effect is negated, though by its 2010 ruling there is a replay.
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
errata:
  - {from: unknown, known-wrong: null}
