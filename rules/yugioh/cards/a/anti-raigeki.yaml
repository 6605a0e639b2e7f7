name: Anti Raigeki
effects:
  - answers: {by: opponent, card-activation: true, card: {name: Raigeki}}
    do: {negate-effect: true, and: {destroy: {side: opponent, kind: monster, count: all}, required: true}}
