name: Arcana Knight Joker
fusion: [{name: Queen's Knight}, {name: Jack's Knight}, {name: King's Knight}]
no-substitutes: true
effects:
  - limit: turn
    do: negate-effect
    one-of:
      - {name: monster, answers: {kind: monster, targets: self}, cost: {discard: {kind: monster}}}
      - {name: spell, answers: {kind: spell, card-activation: true, targets: self}, cost: {discard: {kind: spell}}}
      - {name: trap, answers: {kind: trap, card-activation: true, targets: self}, cost: {discard: {kind: trap}}}
