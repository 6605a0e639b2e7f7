name: Spell Shield Type-8
effects:
  - do: {negate-activation: true, and: {destroy: answered}}
    one-of:
      - {name: targeted, answers: {kind: spell, card-activation: true, target-count: 1, targets: {from: monsters, kind: monster}}}
      - {name: paid, answers: {kind: spell, card-activation: true}, cost: {send: {from: hand, kind: spell}}}
