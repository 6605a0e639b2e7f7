name: Dice Try!
effects:
  - answers: [{by: opponent, card-activation: true, could: roll}, {by: opponent, kind: monster, could: roll}]
    do: {negate-activation: true, and: {destroy: answered}}
