name: Iron Core Luster
effects:
  - answers: {by: opponent, card-activation: true}
    cost: {reveal: {from: hand, name: Iron Core of Koa'ki Meiru}}
    do: {negate-activation: true, and: {destroy: answered}}
